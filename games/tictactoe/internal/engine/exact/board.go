package exact

import (
	"math/bits"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// cells is a set of cells, one bit each, in reading order.
type cells uint64

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// first is the index of the lowest cell in a set that is not empty.
func (c cells) first() int { return bits.TrailingZeros64(uint64(c)) & (MaxCells - 1) }

// rest is the set without its lowest cell.
func (c cells) rest() cells { return c & (c - 1) }

// board is what never changes in a game: its lines and its symmetries.
type board struct {
	game    tictactoe.Game
	all     cells
	lines   []cells // every run of game.Win cells
	mirrors []mirror
}

// mirror says where a reflection or a rotation sends each cell.
type mirror [MaxCells]cells

func (m *mirror) apply(set cells) (image cells) {
	for ; set != 0; set = set.rest() {
		image |= m[set.first()]
	}
	return image
}

func newBoard(game tictactoe.Game) board {
	b := board{game: game}
	for index := range game.Width * game.Height {
		b.all |= 1 << index
		for _, step := range []tictactoe.Space{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			var line cells
			from := b.space(index)
			for i := range game.Win {
				line |= b.cell(from.X+i*step.X, from.Y+i*step.Y)
			}
			if line.count() == game.Win {
				b.lines = append(b.lines, line)
			}
		}
	}
	b.mirrors = b.symmetries()
	return b
}

// symmetries lists the 3 ways to map a rectangle onto itself, or a square's 7.
func (b *board) symmetries() []mirror {
	const flipX, flipY, transpose = 1, 2, 4
	mirrors := make([]mirror, flipX|flipY)
	if b.game.Width == b.game.Height {
		mirrors = make([]mirror, flipX|flipY|transpose)
	}
	for i := range mirrors {
		for index := range b.all.count() {
			to, how := b.space(index), i+1
			if how&flipX != 0 {
				to.X = b.game.Width + 1 - to.X
			}
			if how&flipY != 0 {
				to.Y = b.game.Height + 1 - to.Y
			}
			if how&transpose != 0 {
				to.X, to.Y = to.Y, to.X
			}
			mirrors[i][index] = b.cell(to.X, to.Y)
		}
	}
	return mirrors
}

// cell is the set of one cell, or the empty set if that is off the board.
func (b *board) cell(x, y int) cells {
	if x < 1 || x > b.game.Width || y < 1 || y > b.game.Height {
		return 0
	}
	return 1 << ((y-1)*b.game.Width + x - 1)
}

func (b *board) space(index int) tictactoe.Space {
	return tictactoe.Space{X: index%b.game.Width + 1, Y: index/b.game.Width + 1}
}

// marks returns the cells of the player to move, and those of the other.
func (b *board) marks(state tictactoe.State) (mover, other cells) {
	var held [tictactoe.O + 1]cells
	for index := range b.all.count() {
		held[state.At(b.space(index))] |= 1 << index
	}
	x, o := held[tictactoe.X], held[tictactoe.O]
	if x.count() == o.count() {
		return x, o
	}
	return o, x
}
