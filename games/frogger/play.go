package frogger

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
)

const (
	// firstLives is how many a run starts with.
	firstLives = 3
	// tryTime is how long the frog has for each try at a road.
	tryTime = 45 * time.Second

	freezeTime = time.Second

	pointsPerRow    = 10
	pointsPerKiss   = 100
	pointsPerSecond = 5

	errMove games.Refusal = "A frog cannot do that. Hop up, down, left or right, or wait."
)

var moves = []games.Move{games.Wait, games.Up, games.Down, games.Left, games.Right}

// Moves lists waiting and the four arrows, until the run is over.
func (s State) Moves(seat games.Seat) []games.Move {
	if seat != games.First || s.Outcome().Over {
		return nil
	}
	return slices.Clone(moves)
}

// Play returns the state one beat later: the frog hops, then the world moves.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	switch {
	case seat != games.First:
		return nil, games.ErrNoSuchSeat
	case s.Outcome().Over:
		return nil, games.ErrOver
	case !slices.Contains(moves, move):
		return nil, errMove
	case s.Frozen():
		return s.thaw(), nil
	}

	// s is our own copy, so changing it leaves the caller's state as it was.
	s = s.hop(move)
	if s.frog.Y == TopRow && s.frog.X == s.royal.X {
		return s.kiss(), nil
	}
	safe := s.Safe(s.frog.X, s.frog.Y)
	s = s.moveWorld()
	switch {
	case !safe:
		return s.loseLife(RunOver), nil
	case s.timeLeft == 0:
		return s.loseLife(OutOfTime), nil
	}
	return s, nil
}

func (s State) hop(move games.Move) State {
	if move != games.Wait {
		s.frog, s.event = s.frog.Hop(move), Nothing
	}
	if s.frog.Y < s.furthest && s.Safe(s.frog.X, s.frog.Y) {
		s.furthest = s.frog.Y
		s.score += pointsPerRow
	}
	return s
}

func (s State) moveWorld() State {
	beat := s.game.Beat()
	s.trucks = s.trucks.Move(beat)
	s.royal = s.royal.Update(beat, s.frog)
	s.timeLeft = max(s.timeLeft-beat, 0)
	return s
}

func (s State) kiss() State {
	s.score += pointsPerKiss*s.level + pointsPerSecond*int(s.timeLeft/time.Second)
	s.event, s.frozenFor = Kissed, freezeTime
	return s
}

func (s State) loseLife(cause Event) State {
	s.lives--
	s.event, s.frozenFor = cause, freezeTime
	return s
}

// thaw passes one beat of the freeze, and starts the next try when it is over.
func (s State) thaw() State {
	s.frozenFor = max(s.frozenFor-s.game.Beat(), 0)
	if s.event != Kissed {
		// A royal waits ten seconds, whatever befalls the frog.
		s.royal = s.royal.Update(s.game.Beat(), s.frog)
	}
	if s.Frozen() {
		return s
	}
	if s.event == Kissed {
		s.level++
		s.furthest = BottomRow
		s.royal = s.royal.elsewhere(startX)
		s.royal.TimeLeft = RoyalStay
	}
	return s.newTry()
}

// newTry puts the frog before a fresh road. The road does not depend on how
// long the run has taken, so that players with one seed meet the same traffic.
func (s State) newTry() State {
	s.frog = Frog{X: startX, Y: BottomRow, Facing: games.Up}
	s.trucks = newRoad(s.level, s.game.Beat(), newDice(s.seed, s.level*firstLives+s.lives))
	s.timeLeft = tryTime
	return s
}
