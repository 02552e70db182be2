package arcade

import (
	"context"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// Opponent is the computer, as a player of one game.
type Opponent struct {
	// Levels are listed from the weakest up.
	Levels       []string
	DefaultLevel string
	// Expert, if set, is the level that thinks for long, and plays well enough
	// to cheat with. It is refused to a member who has a rated game going.
	Expert string
	// BestOf is the usual length of a match against it. The default is 1.
	BestOf int
	// Instant is true if Move takes no time worth queueing for. It then moves
	// as soon as it may, in the commit that gives it the turn.
	Instant bool
	// Move chooses a legal move, and returns soon after ctx ends.
	Move func(ctx context.Context, position Position) (games.Move, error)
	// Remark, if set, is its last word on a finished match.
	Remark func(Position) phrase.Phrase
}

// Position is what an opponent is told.
type Position struct {
	// State is the round in play, and Seat is the computer's own in it.
	State games.State
	Seat  games.Seat
	Level string
	// Seed is the same for a whole match.
	Seed uint64
	// Past is every move of the match so far, earlier rounds included.
	Past []PastMove
}

// PastMove is a move that was played. Own is true if the computer played it.
type PastMove struct {
	Move games.Move
	Own  bool
}
