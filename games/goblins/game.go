// Package goblins is Professor and Goblins: reach the diamond before a goblin
// reaches you.
//
// It shows two patterns. Everything on the field embeds one [Body], and each
// [Goblin] is an [Observer] of the [Professor], so the game loop in [State.Play]
// need not know what kinds of goblin there are.
package goblins

import (
	"math/rand/v2"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/beat"
)

// fastestCell is the least time in which the professor crosses a cell.
const fastestCell = 320 * time.Millisecond

// Game holds the options of a run.
type Game struct {
	// BeatLength is how much time one move stands for.
	BeatLength time.Duration `json:"beat"`
	// Ruins adds walls, coins, a snowflake and ghosts, and makes the goblins
	// quicker. Without it the field is open.
	Ruins bool `json:"ruins,omitempty"`
}

// New returns a game on the open field, whose beat is from 20 ms to 1 s.
func New(beatLength time.Duration) (Game, error) {
	if err := beat.Check(beatLength); err != nil {
		return Game{}, err
	}
	return Game{BeatLength: beatLength}, nil
}

// Seats returns 1.
func (Game) Seats() int { return 1 }

// Beat returns how much time one move stands for.
func (g Game) Beat() time.Duration { return g.BeatLength }

// Start returns the first level, with the professor in the middle of the field.
func (g Game) Start(seed uint64) (games.State, error) {
	if err := beat.Check(g.BeatLength); err != nil {
		return nil, err
	}
	s := State{game: g, chance: *rand.NewPCG(seed, 0x676f626c696e73)}
	s.beginLevel(Point{Width / 2, Height / 2})
	return s, nil
}

// Stride is the professor's step. It is never more than a cell, so that a
// player who sees few frames can still turn at every row and column.
func (g Game) Stride() int { return int(Cell * g.BeatLength / max(g.BeatLength, fastestCell)) }
