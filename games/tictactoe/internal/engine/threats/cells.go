package threats

import (
	"math/bits"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// A cell is a place on the board, numbered in reading order.
type cell int16

const (
	stride   = tictactoe.MaxSize
	maxCells = stride * stride

	noCell cell = -1
)

func cellAt(x, y int) cell { return cell(y*stride + x) }

func (c cell) space() tictactoe.Space {
	return tictactoe.Space{X: int(c%stride) + 1, Y: int(c/stride) + 1}
}

// cellSet has a bit for each cell.
type cellSet [(maxCells + 63) / 64]uint64

func (s *cellSet) flip(c cell) { s[c>>6] ^= 1 << (c & 63) }

func (s *cellSet) keep(other *cellSet) {
	for i := range s {
		s[i] &= other[i]
	}
}

func (s *cellSet) add(other *cellSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// first returns the lowest cell, or noCell.
func (s *cellSet) first() cell {
	for c := range s.all {
		return c
	}
	return noCell
}

func (s *cellSet) all(yield func(cell) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(cell(i<<6 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
