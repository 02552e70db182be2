// Package race is Frogger for a group, with its frogs, road and royal.
//
// A race is run in heats. The frogs line up, the first to reach the royal takes
// a kiss, and all line up again. Frogs never block each other.
package race

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/beat"
)

// The size and the length of a race.
const (
	MinPlayers  = 2
	MaxPlayers  = 8
	KissesToWin = 3
	TimeLimit   = 3 * time.Minute
)

// Game is a race for so many frogs, at one beat. It is a [games.RealTime].
type Game struct {
	Players    int           `json:"players"`
	BeatLength time.Duration `json:"beat"`
}

// Seats is the number of frogs.
func (g Game) Seats() int { return g.Players }

// Beat is how much time a move by every seat stands for.
func (g Game) Beat() time.Duration { return g.BeatLength }

// Start returns the opening [State]. The seed decides the roads, the royals and the line-up.
func (g Game) Start(seed uint64) (games.State, error) {
	if g.Players < MinPlayers || g.Players > MaxPlayers {
		return nil, games.Refusal("A race needs 2 to 8 frogs.")
	}
	if err := beat.Check(g.BeatLength); err != nil {
		return nil, err
	}
	return State{game: g, seed: seed, timeLeft: TimeLimit}.nextHeat(), nil
}

// Racer is one seat's frog.
type Racer struct {
	frogger.Frog
	Kisses int
	// DazedFor is how much longer it lies where a truck hit it.
	DazedFor time.Duration
}

// Dazed is true of a frog that was hit, until it starts again.
func (r Racer) Dazed() bool { return r.DazedFor > 0 }

// Phase is a part of a heat.
type Phase int

// The phases, in order. Arrows do something only while Racing.
const (
	LiningUp Phase = iota
	Racing
	Kissing
)

// State is one moment of a race. It is a [games.Scored].
type State struct {
	game Game
	seed uint64

	// These are arrays, so that a copy of the state shares nothing that changes.
	racers [MaxPlayers]Racer
	// pressed holds the moves of this beat, until every seat has made one.
	pressed [MaxPlayers]games.Move

	road  frogger.Road
	royal frogger.Royal

	heat              int
	phase             Phase
	inPhase, timeLeft time.Duration
}

// Game returns the options that the race was started with.
func (s State) Game() Game { return s.game }

// Racers returns the frogs, by seat.
func (s State) Racers() []Racer { return slices.Clone(s.racers[:s.game.Players]) }

// Trucks returns a copy of the trucks, from the bottom lane up.
func (s State) Trucks() []frogger.Truck { return slices.Clone(s.road) }

// Royal returns the prince or princess.
func (s State) Royal() frogger.Royal { return s.royal }

// Safe reports whether no truck touches a cell, now or during the next beat.
func (s State) Safe(x, y int) bool { return s.road.Safe(x, y, s.game.Beat()) }

// Phase says how far the heat has got.
func (s State) Phase() Phase { return s.phase }

// InPhase is how long the phase has lasted.
func (s State) InPhase() time.Duration { return s.inPhase }

// TimeLeft is how long it is until the most kisses win.
func (s State) TimeLeft() time.Duration { return s.timeLeft }

// At lists the seats whose frogs are in a cell, but for dazed ones.
func (s State) At(x, y int) (seats []games.Seat) {
	for seat, racer := range s.racers[:s.game.Players] {
		if racer.X == x && racer.Y == y && !racer.Dazed() {
			seats = append(seats, games.Seat(seat))
		}
	}
	return seats
}

// Kissers lists the seats whose frogs are at the royal.
func (s State) Kissers() []games.Seat { return s.At(s.royal.X, frogger.TopRow) }

// Scores counts each seat's kisses.
func (s State) Scores() []int {
	kisses := make([]int, s.game.Players)
	for seat := range kisses {
		kisses[seat] = s.racers[seat].Kisses
	}
	return kisses
}

// Outcome goes to the most kisses, once a frog has enough or the time is up.
func (s State) Outcome() games.Outcome {
	if s.timeLeft > 0 && !slices.ContainsFunc(s.racers[:], func(r Racer) bool { return r.Kisses == KissesToWin }) {
		return games.Outcome{}
	}
	return games.ByScore(s.Scores())
}
