package hunt

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
)

// Phase is what is going on in a turn. Things move only in Chasing.
type Phase int

// The phases. The last four show for a moment how a chase ended.
const (
	// Announcing opens a turn, and Restarting each later chase of it.
	Announcing Phase = iota
	Restarting
	// Waiting follows those two until the professor has pressed something.
	Waiting
	Chasing
	Caught
	TookDiamond
	OutOfTime
	Forfeited
)

// State is a hunt between two moves. It is a value: no method changes it.
type State struct {
	game   Game
	chance rand.PCG
	scores [MaxPlayers]int
	over   bool

	turn      int
	professor games.Seat
	turnLeft  time.Duration
	// quietFor is how long the professor has gone without a press.
	quietFor time.Duration

	phase Phase
	// phaseLeft is the rest of a pause or, in a chase, of the diamond's stay.
	phaseLeft time.Duration
	chase     goblins.State
	// headings has each seat's last key since the professor was placed.
	headings [MaxPlayers]games.Move
	award    Award

	// pressed has the moves of the beat that is not complete yet.
	pressed [MaxPlayers]games.Move
}

// Award is what the end of a chase gave to each of some seats, or took.
type Award struct {
	Seats  []games.Seat
	Points int
}

// Players returns how many are playing.
func (s State) Players() int { return s.game.Players }

// Turn counts the professors so far, from 1.
func (s State) Turn() int { return s.turn }

// Professor returns whose turn it is.
func (s State) Professor() games.Seat { return s.professor }

// TurnLeft returns how much longer he is the professor.
func (s State) TurnLeft() time.Duration { return s.turnLeft }

// Phase returns what is going on.
func (s State) Phase() Phase { return s.phase }

// PhaseLeft returns the rest of a pause or, in a chase, how long the diamond stays where it is.
func (s State) PhaseLeft() time.Duration { return s.phaseLeft }

// PatienceLeft returns how soon the professor forfeits his turn, unless he presses something.
func (s State) PatienceLeft() time.Duration { return patience - s.quietFor }

// Chase returns the field and everything on it. The players' goblins are each a *[Hunter].
func (s State) Chase() goblins.State { return s.chase }

// Award returns what the chase that has just ended was worth.
func (s State) Award() Award { return Award{slices.Clone(s.award.Seats), s.award.Points} }

// Scores returns each seat's points.
func (s State) Scores() []int { return slices.Clone(s.scores[:s.game.Players]) }

// Outcome goes to the most points, once everyone has been the professor.
func (s State) Outcome() games.Outcome {
	if !s.over {
		return games.Outcome{}
	}
	return games.ByScore(s.Scores())
}
