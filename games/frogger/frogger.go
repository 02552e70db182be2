// Package frogger is the game of a frog who crosses a road to kiss a royal.
//
// Read it in this order: the pieces ([Frog], [Truck], [Royal]), then the road
// that each level lays out, then [State.Play], which is one beat of the game.
// Every piece is a value: a method returns a new one and leaves the old alone.
//
// x counts from the left and y from the top, both from 1.
package frogger

import (
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/beat"
)

// The field. The top and bottom rows are safe, and each row between is a lane.
const (
	Columns   = 11
	Rows      = 7
	TopRow    = 1
	BottomRow = Rows
)

// Game is Frogger at one beat. It is a [games.RealTime].
type Game struct {
	// BeatLength is how much time one move stands for.
	BeatLength time.Duration `json:"beat"`
}

// New returns a game, or a [games.Refusal] unless the beat is from 20 ms to 1 s.
func New(beatLength time.Duration) (Game, error) {
	if err := beat.Check(beatLength); err != nil {
		return Game{}, err
	}
	return Game{BeatLength: beatLength}, nil
}

// Seats is 1.
func (Game) Seats() int { return 1 }

// Beat is how much time one move stands for.
func (g Game) Beat() time.Duration { return g.BeatLength }

// Start returns the opening [State]. The seed decides every road and royal.
func (g Game) Start(seed uint64) (games.State, error) {
	if err := beat.Check(g.BeatLength); err != nil {
		return nil, err
	}
	state := State{game: g, seed: seed, level: 1, lives: firstLives, royal: NewRoyal(seed), furthest: BottomRow}
	return state.newTry(), nil
}
