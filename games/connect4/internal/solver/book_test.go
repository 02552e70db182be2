package solver

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/connect4"
)

var writeBook = flag.Bool("write-book", false, "work out book.txt again, which takes minutes")

const (
	// Every position with up to this many discs is proved.
	bookDiscs = 3
	// A proof goes in the book if it searches more positions than this.
	slowProof = 1_500_000
	// The first player's winning plan is followed until a proof searches fewer than this.
	quickProof = 150_000
)

type proof struct {
	value    arcade.Value
	move     cells
	searched int
}

type bookWriter struct {
	t      *testing.T
	proofs map[cells]proof
	// proved says which of a position and its mirror image was proved.
	proved   map[cells]position
	followed map[cells]bool
	lines    []string
}

func TestWriteBook(t *testing.T) {
	if !*writeBook {
		t.Skip("needs -write-book")
	}
	w := bookWriter{t: t, proofs: map[cells]proof{}, proved: map[cells]position{}, followed: map[cells]bool{}}
	w.followWin("")
	moves := func(line string) string { return strings.TrimSpace(line[strings.Index(line, " ")+2:]) }
	slices.SortFunc(w.lines, func(a, b string) int {
		return cmp.Or(len(moves(a))-len(moves(b)), strings.Compare(moves(a), moves(b)))
	})
	if err := os.WriteFile("book.txt", []byte(strings.Join(w.lines, "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
}

// followWin proves every position that the first player can meet by playing the proofs' moves.
func (w *bookWriter) followWin(moves string) {
	p := after(moves)
	if p.winningMoves() != 0 || w.followed[p.key()] {
		return
	}
	w.followed[p.key()] = true
	found := w.prove(moves)
	if found.searched < quickProof {
		return
	}
	moves += strconv.Itoa(found.move.column())
	for column := 1; column <= connect4.Width; column++ {
		if after(moves).moveIn(column) != 0 {
			w.followWin(moves + strconv.Itoa(column))
		}
	}
}

func (w *bookWriter) prove(moves string) proof {
	p := after(moves)
	found, known := w.proofs[p.key()]
	if known {
		if w.proved[p.key()] != p {
			found.move = found.move.mirrored()
		}
		return found
	}
	if len(moves) < bookDiscs {
		found = w.bestReply(moves)
	} else {
		var s prover
		found.value, found.move = s.search(w.t.Context(), p, math.MaxInt)
		found.searched = s.searched
	}
	w.proofs[p.key()], w.proved[p.key()] = found, p
	if found.searched > slowProof {
		column := 0
		if found.move != 0 {
			column = found.move.column()
		}
		w.lines = append(w.lines, strings.TrimSpace(fmt.Sprint(found.value, " ", column, " ", moves)))
		w.t.Log(moves, found.value, found.searched)
	}
	return found
}

// bestReply proves a position from all those that follow it, the middle columns first.
func (w *bookWriter) bestReply(moves string) proof {
	best := proof{value: arcade.Loss, searched: math.MaxInt}
	for _, column := range []int{4, 3, 5, 2, 6, 1, 7} {
		value := w.prove(moves + strconv.Itoa(column)).value.Opposite()
		if value != best.value && (value == arcade.Win || best.value == arcade.Loss) {
			best.value, best.move = value, after(moves).moveIn(column)
		}
	}
	return best
}
