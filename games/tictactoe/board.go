package tictactoe

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/games"
)

const (
	errSameSymbols games.Refusal = "Two of the board's symbols are the same. Choose three different ones."
	errNotACell    games.Refusal = "A space cannot hold that. Choose Empty, X or O."
)

// Symbols is how a [Board] shows its cells. A zero field asks for the default:
// '.', 'X' or 'O'.
type Symbols struct{ Empty, X, O rune }

var defaultSymbols = Symbols{Empty: '.', X: 'X', O: 'O'}

func (s Symbols) check() error {
	for _, symbol := range []rune{s.Empty, s.X, s.O} {
		if !unicode.IsGraphic(symbol) {
			return games.Refusal(fmt.Sprintf("The symbol %U cannot be shown. Choose a printable character.", symbol))
		}
	}
	if s.Empty == s.X || s.Empty == s.O || s.X == s.O {
		return errSameSymbols
	}
	return nil
}

// Board is a grid of cells that can be changed in any order. Make one with
// [NewBoard] or [State.Board]. A method that returns an error has changed nothing.
type Board struct {
	grid    grid
	symbols Symbols
}

// NewBoard returns an empty board. Zero sides mean what they do in [New], and
// the win length starts as [DefaultWin].
func NewBoard(width, height int, symbols Symbols) (*Board, error) {
	game, err := New(width, height, 0)
	if err != nil {
		return nil, err
	}
	board := &Board{grid: grid{game: game}, symbols: Symbols{Empty: cmp.Or(symbols.Empty, defaultSymbols.Empty)}}
	if err := board.SetPlayerSymbols(cmp.Or(symbols.X, defaultSymbols.X), cmp.Or(symbols.O, defaultSymbols.O)); err != nil {
		return nil, err
	}
	return board, nil
}

// EmptySymbol is the symbol of an empty space. It is fixed when the board is made.
func (b *Board) EmptySymbol() rune { return b.symbols.Empty }

// PlayerSymbols returns the symbols of [X] and [O].
func (b *Board) PlayerSymbols() (x, o rune) { return b.symbols.X, b.symbols.O }

// SetPlayerSymbols changes how [X] and [O] are shown.
func (b *Board) SetPlayerSymbols(x, o rune) error {
	symbols := Symbols{Empty: b.symbols.Empty, X: x, O: o}
	if err := symbols.check(); err != nil {
		return err
	}
	b.symbols = symbols
	return nil
}

// Width is the number of columns.
func (b *Board) Width() int { return b.grid.game.Width }

// Height is the number of rows.
func (b *Board) Height() int { return b.grid.game.Height }

// WinLength is the number of marks in a row that it takes to win.
func (b *Board) WinLength() int { return b.grid.game.Win }

// SetWidth resizes the board and keeps the cells that still fit. It refuses a
// size on which a line of the win length would not.
func (b *Board) SetWidth(width int) error { return b.reshape(Game{width, b.Height(), b.WinLength()}) }

// SetHeight is like [Board.SetWidth], for rows.
func (b *Board) SetHeight(height int) error { return b.reshape(Game{b.Width(), height, b.WinLength()}) }

// SetWinLength sets the win length, from 3 to the longer side.
func (b *Board) SetWinLength(win int) error { return b.reshape(Game{b.Width(), b.Height(), win}) }

func (b *Board) reshape(game Game) error {
	if err := game.check(); err != nil {
		return err
	}
	reshaped := grid{game: game}
	for space := range reshaped.spaces() {
		reshaped.set(space, b.grid.at(space))
	}
	b.grid = reshaped
	return nil
}

// SetAll puts cell in every space.
func (b *Board) SetAll(cell Cell) error {
	if cell > O {
		return errNotACell
	}
	for space := range b.grid.spaces() {
		b.grid.set(space, cell)
	}
	return nil
}

// ResetAll empties every space.
func (b *Board) ResetAll() { b.grid = grid{game: b.grid.game} }

// SetSpace puts cell in column x of row y, whatever was there.
func (b *Board) SetSpace(x, y int, cell Cell) error {
	if cell > O {
		return errNotACell
	}
	if err := b.grid.checkOnBoard(Space{x, y}); err != nil {
		return err
	}
	b.grid.set(Space{x, y}, cell)
	return nil
}

// At returns what a space holds: [Empty] if it is off the board.
func (b *Board) At(space Space) Cell { return b.grid.at(space) }

// GetSpace returns the symbol in column x of row y: the empty symbol if that
// is off the board.
func (b *Board) GetSpace(x, y int) rune {
	return [...]rune{Empty: b.symbols.Empty, X: b.symbols.X, O: b.symbols.O}[b.At(Space{x, y})]
}

// GameState is 1 if [X] has a line, 2 if [O] has, and 0 if neither has. If both
// have, the line that is met first in reading order counts.
func (b *Board) GameState() int {
	for space := range b.grid.spaces() {
		if _, found := b.grid.lineThrough(space); found {
			return int(b.At(space))
		}
	}
	return 0
}

// String shows the symbols, a row to a line, with spaces between.
func (b *Board) String() string {
	var text strings.Builder
	for space := range b.grid.spaces() {
		if space.X > 1 {
			text.WriteByte(' ')
		} else if space.Y > 1 {
			text.WriteByte('\n')
		}
		text.WriteRune(b.GetSpace(space.X, space.Y))
	}
	return text.String()
}
