package frogger

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
)

// Event is how a try at the road ended.
type Event int

// The ways for a try to end.
const (
	Nothing Event = iota
	Kissed
	RunOver
	OutOfTime
)

// State is one moment of a run. It is a [games.State]. The size of the field
// and the rules of scoring never vary, so they are constants and not in here.
type State struct {
	game Game
	seed uint64

	frog   Frog
	trucks Road
	royal  Royal

	level, lives, score int
	// furthest is the highest row that the frog has reached on this level.
	furthest int
	timeLeft time.Duration

	event Event
	// frozenFor is how much longer the end of a try stays on show.
	frozenFor time.Duration
}

// Game returns the options that the run was started with.
func (s State) Game() Game { return s.game }

// Frog returns the frog.
func (s State) Frog() Frog { return s.frog }

// Trucks returns a copy of the trucks, from the bottom lane up.
func (s State) Trucks() []Truck { return slices.Clone(s.trucks) }

// Royal returns the prince or princess.
func (s State) Royal() Royal { return s.royal }

// Level counts from 1 to [Levels].
func (s State) Level() int { return s.level }

// Lives counts the lives left, with the one in play.
func (s State) Lives() int { return s.lives }

// TimeLeft is how long the frog has to reach the royal before it loses a life.
func (s State) TimeLeft() time.Duration { return s.timeLeft }

// Event says how the last try ended, until the frog hops again.
func (s State) Event() Event { return s.event }

// Frozen is true for a second after a try ends, and for good after the last.
// The frog and the trucks stay where the [Event] left them, and arrows do nothing.
func (s State) Frozen() bool { return s.frozenFor > 0 }

// Safe reports whether no truck touches a cell, now or during the next beat.
func (s State) Safe(x, y int) bool { return s.trucks.Safe(x, y, s.game.Beat()) }

// Outcome is Won after the last level's kiss, and lost with the last life.
func (s State) Outcome() games.Outcome {
	won := s.level == Levels && s.event == Kissed && s.Frozen()
	return games.Outcome{Over: won || s.lives == 0, Won: won, Score: s.score}
}
