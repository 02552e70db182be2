// Package tictactoe plays tic-tac-toe on any board from 3×3 to 19×19.
//
// [Game] and [State] are the rules: they referee turns and never change in
// place. [Board] is a board to arrange freely, with no turns at all.
//
// x counts from the left and y from the top, both from 1.
package tictactoe

import (
	"cmp"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// The limits on a board's width and height.
const (
	MinSize = 3
	MaxSize = 19
)

const minWin = 3

// Game is a board's size and the number of marks in a row that it takes to win.
type Game struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Win    int `json:"win"`
}

// New returns a game, or a [games.Refusal] if it cannot be played. Zero asks
// for the default: one side alone makes a square, no side makes 3×3, and the
// win length is [DefaultWin].
func New(width, height, win int) (Game, error) {
	game := Game{Width: cmp.Or(width, height, MinSize), Height: cmp.Or(height, width, MinSize)}
	game.Win = cmp.Or(win, DefaultWin(game.Width, game.Height))
	if width == 0 {
		// Blame the side that was given, not its copy.
		if err := checkHeight(game.Height); err != nil {
			return Game{}, err
		}
	}
	if err := game.check(); err != nil {
		return Game{}, err
	}
	return game, nil
}

// DefaultWin is the usual win length for a board: 3, 4 or 5, by its shorter side.
func DefaultWin(width, height int) int {
	switch shorter := min(width, height); {
	case shorter <= 3:
		return 3
	case shorter <= 6:
		return 4
	default:
		return 5
	}
}

// Seats is 2. [games.First] plays X and moves first.
func (Game) Seats() int { return 2 }

// Start returns the empty board as a [State]. Zero options mean what they do
// in [New]. Nothing is left to chance, so the seed is unused.
func (g Game) Start(uint64) (games.State, error) {
	game, err := New(g.Width, g.Height, g.Win)
	if err != nil {
		return nil, err
	}
	return State{grid: grid{game: game}}, nil
}

func (g Game) check() error {
	return cmp.Or(checkWidth(g.Width), checkHeight(g.Height), g.checkWin())
}

func checkWidth(width int) error {
	if width < MinSize || width > MaxSize {
		return refuseSide("badWidth", width)
	}
	return nil
}

func checkHeight(height int) error {
	if height < MinSize || height > MaxSize {
		return refuseSide("badHeight", height)
	}
	return nil
}

func refuseSide(key string, length int) error {
	return book.RefuseInEnglish(key, phrase.Number("length", length), phrase.Number("min", MinSize), phrase.Number("max", MaxSize))
}

func (g Game) checkWin() error {
	win, longer := phrase.Number("win", g.Win), max(g.Width, g.Height)
	switch {
	case g.Win < minWin:
		return book.RefuseInEnglish("winTooShort", win, phrase.Number("min", minWin))
	case g.Win > MaxSize:
		return book.RefuseInEnglish("winFitsNoBoard", win, phrase.Number("max", longer))
	case g.Win > longer:
		return book.RefuseInEnglish("winTooLong", win, phrase.Number("max", longer), phrase.Number("width", g.Width), phrase.Number("height", g.Height))
	}
	return nil
}
