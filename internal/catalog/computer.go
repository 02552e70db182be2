package catalog

import (
	"context"

	"github.com/clubcade/clubcade/games"
)

// Computer is a game's built-in opponent.
type Computer struct {
	Levels       []string
	DefaultLevel string
	// Expert, if set, is the level that thinks for long, and plays well enough to cheat with.
	Expert string
	// BestOf is the usual length of a match against it.
	BestOf int
	// Instant is true if Move is too quick to need the thinking pool. It then
	// moves as soon as it may, in the commit that gives it the turn.
	Instant bool
	Move    func(context.Context, Position) (games.Move, error)
	// Remark, if set, is its last word on a finished match.
	Remark func(Position) string
}

// Position is what a computer opponent is told.
type Position struct {
	// State is the current round's.
	State games.State
	// Turns covers every round, and Seat is the computer's own among them.
	Turns []games.Turn
	Seat  games.Seat
	Level string
	Seed  uint64
}
