package tictactoe

import (
	"iter"

	"github.com/clubcade/clubcade/phrase"
)

// Cell is what a space holds.
type Cell uint8

// The three values of a cell. X is the first player's mark.
const (
	Empty Cell = iota
	X
	O
)

// grid is the cells of a [Board] or a [State]. It holds no pointer, so
// assigning it copies it, and it packs four cells to a byte to make that cheap.
type grid struct {
	game  Game
	cells [(MaxSize*MaxSize + 3) / 4]byte
}

// locate finds a cell's two bits. They do not move when a board is resized.
func locate(s Space) (index, shift int) {
	n := (s.Y-1)*MaxSize + s.X - 1
	return n / 4, n % 4 * 2
}

func (g *grid) contains(s Space) bool {
	return 1 <= s.X && s.X <= g.game.Width && 1 <= s.Y && s.Y <= g.game.Height
}

func (g *grid) at(s Space) Cell {
	if !g.contains(s) {
		return Empty
	}
	index, shift := locate(s)
	return Cell(g.cells[index] >> shift & 0b11)
}

func (g *grid) set(s Space, cell Cell) {
	index, shift := locate(s)
	g.cells[index] = g.cells[index]&^(0b11<<shift) | byte(cell)<<shift
}

// spaces yields every space in reading order.
func (g *grid) spaces() iter.Seq[Space] {
	return func(yield func(Space) bool) {
		for y := range g.game.Height {
			for x := range g.game.Width {
				if !yield(Space{x + 1, y + 1}) {
					return
				}
			}
		}
	}
}

func (g *grid) checkOnBoard(s Space) error {
	if !g.contains(s) {
		return book.RefuseInEnglish("offTheBoard", phrase.Number("width", g.game.Width), phrase.Number("height", g.game.Height))
	}
	return nil
}

// parseFree reads a space that is on the board and empty.
func (g *grid) parseFree(text string) (Space, error) {
	space, err := ParseSpace(text)
	if err != nil {
		return Space{}, err
	}
	if g.at(space) != Empty {
		return Space{}, book.RefuseInEnglish("taken", phrase.Text("space", string(space.Move())))
	}
	return space, g.checkOnBoard(space)
}

// direction is one step across, down or along a diagonal.
type direction struct{ dx, dy int }

var directions = [...]direction{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

func (s Space) step(d direction, n int) Space { return Space{s.X + n*d.dx, s.Y + n*d.dy} }

// line is an unbroken run of one player's marks.
type line struct {
	start     Space
	direction direction
	length    int
}

// lineThrough finds a line through s that is long enough to win.
func (g *grid) lineThrough(s Space) (line, bool) {
	mark := g.at(s)
	if mark == Empty {
		return line{}, false
	}
	for _, d := range directions {
		run := line{start: s, direction: d, length: 1}
		for g.at(run.start.step(d, -1)) == mark {
			run.start = run.start.step(d, -1)
			run.length++
		}
		for g.at(run.start.step(d, run.length)) == mark {
			run.length++
		}
		if run.length >= g.game.Win {
			return run, true
		}
	}
	return line{}, false
}
