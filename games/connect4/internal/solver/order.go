package solver

import (
	"math/bits"

	"github.com/clubcade/clubcade/games/connect4"
)

// candidate is a move, with the safe replies to it.
type candidate struct {
	move, replies cells
	promise       int
}

// moveList keeps candidates in order, the most promising first.
type moveList struct {
	items [connect4.Width]candidate
	count int
}

func (l *moveList) add(c candidate) {
	i := l.count
	for ; i > 0 && l.items[i-1].promise < c.promise; i-- {
		l.items[i] = l.items[i-1]
	}
	l.items[i] = c
	l.count++
}

// linesThrough is how many lines of four pass through each cell, in the order of the bits of [cells].
var linesThrough = [64]uint8{
	3, 4, 5, 5, 4, 3, 0, 0,
	4, 6, 8, 8, 6, 4, 0, 0,
	5, 8, 11, 11, 8, 5, 0, 0,
	7, 10, 13, 13, 10, 7, 0, 0,
	5, 8, 11, 11, 8, 5, 0, 0,
	4, 6, 8, 8, 6, 4, 0, 0,
	3, 4, 5, 5, 4, 3, 0, 0,
}

func lines(cell cells) int { return int(linesThrough[bits.TrailingZeros64(uint64(cell))%64]) }

// goodRows is where the mover's threats count most. As the board fills, the
// odd rows tend to fall to the first player, and the even rows to the second.
func (p position) goodRows() cells {
	if p.firstPlayerMoves() {
		return oddRows
	}
	return evenRows
}

// promise guesses how good a move is, from the threats that the mover then has
// and the safe replies that it leaves. The weights were found by trial.
func (p position) promise(move, threats, replies cells) int {
	lasting := threats &^ p.play(move).moves() // The rest will be blocked at once.
	return 4*lasting.count() + 12*(lasting&p.goodRows()).count() + lines(move) + 2*(move&evenRows).count() - 2*replies.count()
}
