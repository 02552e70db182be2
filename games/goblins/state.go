package goblins

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
)

// State is the field between two beats. It is a value: no method changes it,
// and what its methods return are copies.
type State struct {
	game   Game
	chance rand.PCG

	level   int
	elapsed time.Duration
	awake   bool
	thawsAt time.Duration

	// The professor has observers only in the course of a beat.
	professor Professor
	diamond   Diamond
	goblins   []Goblin
	pickups   []Pickup
	field     Field

	news     News
	newsLeft time.Duration
	caughtBy string
	outcome  games.Outcome
}

// Game returns the options of the run.
func (s State) Game() Game { return s.game }

// Level returns the level, from 1 to [Levels].
func (s State) Level() int { return s.level }

// TimeLeft returns how long the professor still has for this level's diamond.
func (s State) TimeLeft() time.Duration { return max(timeLimit-s.elapsed, 0) }

// Asleep reports whether the goblins are still waiting for the level to begin.
func (s State) Asleep() bool { return !s.awake }

// FrozenFor returns how much longer a snowflake holds the goblins still.
func (s State) FrozenFor() time.Duration { return max(s.thawsAt-s.elapsed, 0) }

// Field returns this level's walls.
func (s State) Field() Field { return s.field }

// Pickups returns what is still to be picked up on this level.
func (s State) Pickups() []Pickup { return slices.Clone(s.pickups) }

// Professor returns the player.
func (s State) Professor() Professor { return Professor{Body: s.professor.Body} }

// Diamond returns this level's prize.
func (s State) Diamond() Diamond { return s.diamond }

// Goblins returns the goblins, in an order that holds throughout a level.
func (s State) Goblins() []Goblin {
	clones := make([]Goblin, len(s.goblins))
	for i, goblin := range s.goblins {
		clones[i] = goblin.Clone()
	}
	return clones
}

// CaughtBy returns the kind of the goblin that ended the run, if one did.
func (s State) CaughtBy() (kind string, caught bool) { return s.caughtBy, s.caughtBy != "" }

// Outcome gives the score, and says whether the run is over.
func (s State) Outcome() games.Outcome { return s.outcome }
