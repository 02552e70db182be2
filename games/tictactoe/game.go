// Package tictactoe plays tic-tac-toe on any board from 3×3 to 19×19.
//
// [Game] and [State] are the rules: they referee turns and never change in
// place. [Board] is a board to arrange freely, with no turns at all.
//
// x counts from the left and y from the top, both from 1.
package tictactoe

import (
	"cmp"
	"fmt"

	"github.com/clubcade/clubcade/games"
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
		if err := checkSide("height", game.Height); err != nil {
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
	return cmp.Or(checkSide("width", g.Width), checkSide("height", g.Height), g.checkWin())
}

func checkSide(name string, length int) error {
	if length < MinSize || length > MaxSize {
		return refuse("A board cannot have a %s of %d. Choose a %[1]s from %[3]d to %d.", name, length, MinSize, MaxSize)
	}
	return nil
}

func (g Game) checkWin() error {
	switch longer := max(g.Width, g.Height); {
	case g.Win < minWin:
		return refuse("A win length of %d is too short. Choose at least %d.", g.Win, minWin)
	case g.Win > MaxSize:
		return refuse("A line of %d does not fit on any board. Choose a win length of at most %d.", g.Win, longer)
	case g.Win > longer:
		return refuse("A line of %d does not fit on a board of %d×%d. Choose a win length of at most %d, or a width or height of at least %[1]d.",
			g.Win, g.Width, g.Height, longer)
	}
	return nil
}

func refuse(format string, args ...any) error { return games.Refusal(fmt.Sprintf(format, args...)) }
