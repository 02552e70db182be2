package threats

import (
	"math/bits"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// MaxSize is the longest side of a board that can be searched.
const MaxSize = 20

// A cell is a place on the board, numbered in reading order.
type cell int16

const (
	// Rows are kept apart, so that cells with close numbers are close on the board.
	stride   = MaxSize + reach
	maxCells = 512

	noCell cell = -maxCells // far from every cell
)

func cellAt(x, y int) cell { return cell(y*stride + x) }

func cellOf(space tictactoe.Space) cell { return cellAt(space.X-1, space.Y-1) }

func (c cell) space() tictactoe.Space {
	return tictactoe.Space{X: int(c%stride) + 1, Y: int(c/stride) + 1}
}

// cellSet has a bit for each cell.
type cellSet [maxCells / 64]uint64

func (s *cellSet) flip(c cell)       { s[c>>6] ^= 1 << (c & 63) }
func (s *cellSet) put(c cell)        { s[c>>6] |= 1 << (c & 63) }
func (s *cellSet) holds(c cell) bool { return c != noCell && s[c>>6]>>(c&63)&1 != 0 }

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
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(cell(i<<6 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
