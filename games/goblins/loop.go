package goblins

import (
	"slices"

	"github.com/clubcade/clubcade/games"
)

const errMove games.Refusal = "The professor can go up, down, left or right, stop, or wait."

var moves = []games.Move{games.Wait, games.Up, games.Down, games.Left, games.Right, games.Stop}

// Moves lists the four arrows, stop and wait, until the run is over.
func (s State) Moves(seat games.Seat) []games.Move {
	if seat != games.First || s.outcome.Over {
		return nil
	}
	return slices.Clone(moves)
}

// Play returns the state one beat later.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	switch {
	case seat != games.First:
		return nil, games.ErrNoSuchSeat
	case s.outcome.Over:
		return nil, games.ErrOver
	case !slices.Contains(moves, move):
		return nil, errMove
	}
	// s is a copy already. With goblins of its own, it is free to change.
	s.goblins = s.Goblins()
	s.professor.steer(move, s.game.Stride())
	s.awake = s.awake || s.professor.Heading() != games.Stop || s.elapsed >= s.game.plan(s.level).nap
	s.professor.keepOff(s.field)
	s.alertGoblins()
	s.newsLeft = max(s.newsLeft-s.game.BeatLength, 0)
	s.elapsed += s.game.BeatLength
	s.diamond.hover(s.elapsed)
	s.moveAll()
	return s, nil
}

// alertGoblins lets each goblin choose its step, unless it is asleep or frozen.
func (s *State) alertGoblins() {
	professor := s.Professor()
	for _, goblin := range s.goblins {
		if s.awake && s.FrozenFor() == 0 {
			professor.Attach(goblin)
		} else {
			goblin.halt()
		}
	}
	professor.Notify()
	for _, goblin := range s.goblins {
		goblin.keepOff(s.field)
	}
}

// moveAll moves everything at once, until the professor touches a goblin or the diamond.
func (s *State) moveAll() {
	touch := s.professor.firstTouch(s.diamond.Body)
	for _, goblin := range s.goblins {
		if at := s.professor.firstTouch(goblin.Circle()); at < touch {
			touch, s.caughtBy = at, goblin.Kind()
		}
	}

	until := min(touch, wholeMove)
	s.collect(until)
	s.professor.advance(until)
	s.diamond.advance(until)
	for _, goblin := range s.goblins {
		goblin.advance(until)
	}

	switch {
	case s.caughtBy != "":
		s.outcome.Over = true
	case touch != never:
		s.takeDiamond()
	case s.TimeLeft() == 0:
		s.outcome.Over = true
	}
}
