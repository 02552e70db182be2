package solver

import (
	_ "embed"
	"strings"

	"github.com/clubcade/clubcade/arcade"
)

// book has openings that take too long to prove during a game. Each line gives
// a value, a column that keeps it (0 for a loss), and the moves that lead there.
//
//go:generate go test -run TestWriteBook -write-book -timeout 0
//go:embed book.txt
var book string

// fromBook reads the book through each time. It is short, and so needs no index.
func fromBook(p position) (value arcade.Value, move cells, found bool) {
	discs, key := (p.mine | p.theirs).count(), p.key()
	for line := range strings.Lines(book) {
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		column, moves := rest[0], strings.TrimSpace(rest[1:])
		if len(moves) != discs {
			continue
		}
		listed := after(moves)
		if listed.key() != key {
			continue
		}
		if column != '0' {
			move = listed.moveIn(int(column - '0'))
		}
		if listed != p {
			move = move.mirrored()
		}
		return arcade.Value(word), move, true
	}
	return arcade.Unknown, 0, false
}

// after is the position that legal moves such as "4453" lead to.
func after(moves string) position {
	var p position
	for _, column := range moves {
		p = p.play(p.moveIn(int(column - '0')))
	}
	return p
}
