package solver

import (
	"math/bits"

	"github.com/clubcade/clubcade/games/connect4"
)

// cells is a set of cells: a byte for each column from the left, and in it a
// bit for each row from the bottom. The two spare bits of each byte keep a
// line from running off the top of one column into the next.
type cells uint64

const (
	bottomRow  cells = 0x01_01_01_01_01_01_01
	leftColumn cells = 1<<connect4.Height - 1
	board            = bottomRow * leftColumn
	// Rows count from 1 at the bottom.
	oddRows  = bottomRow * 0b010101
	evenRows = bottomRow * 0b101010
)

// Shifting a set by one of these moves each cell a step along a line.
const (
	up        = 1
	right     = 8
	upRight   = right + up
	downRight = right - up
)

// columnCells is the whole of a column, counted from 1.
func columnCells(column int) cells { return leftColumn << (right * (column - 1)) }

// column is the leftmost column that has one of the cells.
func (c cells) column() int { return bits.TrailingZeros64(uint64(c))/right + 1 }

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

// first is the lowest cell of the leftmost column that has any.
func (c cells) first() cells { return c & -c }

func (c cells) mirrored() cells { return cells(bits.ReverseBytes64(uint64(c)) >> right) }

// andAbove adds every cell that lies over one of the set.
func (c cells) andAbove() cells {
	// In each column, subtracting 1 flips the bits up to the lowest that is set.
	stopped := c | bottomRow<<connect4.Height
	return (c | ^(stopped ^ (stopped - bottomRow))) & board
}

func (c cells) hasFour() bool {
	a, b, d, e := c&(c>>up), c&(c>>right), c&(c>>upRight), c&(c>>downRight)
	return a&(a>>(2*up))|b&(b>>(2*right))|d&(d>>(2*upRight))|e&(e>>(2*downRight)) != 0
}

// threats finds the empty cells in which one more disc would make four.
func (c cells) threats(empty cells) cells {
	onTop := (c << up) & (c << (2 * up)) & (c << (3 * up))
	return (onTop | c.gaps(right) | c.gaps(upRight) | c.gaps(downRight)) & empty
}

// gaps finds the cells that would complete four along one direction.
func (c cells) gaps(step uint) cells {
	twoBefore, twoAfter := (c<<step)&(c<<(2*step)), (c>>step)&(c>>(2*step))
	return twoBefore&(c<<(3*step)|c>>step) | twoAfter&(c>>(3*step)|c<<step)
}

// position is a board as the player to move sees it.
type position struct{ mine, theirs cells }

func positionOf(state connect4.State) position {
	var p position
	for x := 1; x <= connect4.Width; x++ {
		for y := 1; y <= connect4.Height; y++ {
			cell := cells(1) << (right*(x-1) + connect4.Height - y)
			switch state.At(connect4.Space{X: x, Y: y}) {
			case connect4.Empty:
			case connect4.DiscOf(state.Next()):
				p.mine |= cell
			default:
				p.theirs |= cell
			}
		}
	}
	return p
}

func (p position) play(move cells) position { return position{p.theirs, p.mine | move} }

func (p position) empty() cells { return board &^ (p.mine | p.theirs) }

// moves is the lowest empty cell of each column.
func (p position) moves() cells { return ((p.mine | p.theirs) + bottomRow) & board }

// moveIn is zero if the column is full.
func (p position) moveIn(column int) cells { return p.moves() & columnCells(column) }

func (p position) winningMoves() cells { return p.mine.threats(p.moves()) }

// safeMoves leaves out those after which the other player, who has these threats, wins at once.
func (p position) safeMoves(threats cells) cells {
	moves := p.moves()
	if blocks := moves & threats; blocks != 0 {
		if blocks != blocks.first() {
			return 0
		}
		moves = blocks
	}
	return moves &^ (threats >> up)
}

func (p position) firstPlayerMoves() bool { return (p.mine|p.theirs).count()%2 == 0 }

// key is the same for a position and its mirror image, and for no other. In
// each column it has the mover's discs, and a bit just above the top disc.
func (p position) key() cells {
	key := p.mine | ((p.mine | p.theirs) + bottomRow)
	return min(key, key.mirrored())
}
