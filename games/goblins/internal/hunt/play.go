package hunt

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

const errMove games.Refusal = "You can go up, down, left or right, stop, or wait."

var moves = []games.Move{games.Up, games.Down, games.Left, games.Right, games.Stop, games.Wait}

// Moves lists the four arrows, stop and wait, for a seat that has not moved in this beat.
func (s State) Moves(seat games.Seat) []games.Move {
	if s.mayMove(seat) != nil {
		return nil
	}
	return slices.Clone(moves)
}

func (s State) mayMove(seat games.Seat) error {
	switch {
	case seat < 0 || int(seat) >= s.game.Players:
		return games.ErrNoSuchSeat
	case s.over:
		return games.ErrOver
	case s.pressed[seat] != "":
		return games.ErrNotYourTurn
	}
	return nil
}

// Play notes a seat's move. After the last seat's, a beat passes.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	if err := s.mayMove(seat); err != nil {
		return nil, err
	}
	if !slices.Contains(moves, move) {
		return nil, errMove
	}
	s.pressed[seat] = move
	if !slices.Contains(s.pressed[:s.game.Players], "") {
		s.takePresses()
		s.passBeat()
	}
	return s, nil
}

func (s *State) takePresses() {
	s.quietFor += s.game.BeatLength
	if s.pressed[s.professor] != games.Wait {
		s.quietFor = 0
	}
	for seat, move := range s.pressed[:s.game.Players] {
		if move != games.Wait {
			s.headings[seat] = move
		}
	}
	clear(s.pressed[:])
}

// moveAll plays a beat of the chase, and scores it.
func (s *State) moveAll() {
	layout := s.chase.Layout()
	for _, goblin := range layout.Goblins {
		if hunter, ok := goblin.(*Hunter); ok {
			hunter.course, hunter.diamond = grid.Step(s.headings[hunter.Seat], s.game.solo().Stride()), layout.Diamond
		}
	}
	s.chase = s.beatAfter(layout)
	switch outcome := s.chase.Outcome(); {
	case outcome.Won:
		s.endChase(TookDiamond, DiamondPoints, s.professor)
	case outcome.Over:
		s.endChase(Caught, CatchPoints, s.catchers(layout)...)
	}
}

func (s State) beatAfter(layout goblins.Layout) goblins.State {
	next, err := s.game.solo().Arrange(layout).Play(games.First, cmp.Or(s.headings[s.professor], games.Stop))
	if err != nil {
		panic(err) // A new level takes every key that Play does.
	}
	return next.(goblins.State)
}

// catchers lists all who would have caught him in this beat on their own,
// so that neither a seat nor a fraction of a beat decides between them.
func (s State) catchers(layout goblins.Layout) (seats []games.Seat) {
	alone := layout
	for _, goblin := range layout.Goblins {
		if hunter, ok := goblin.(*Hunter); ok {
			alone.Goblins = []goblins.Goblin{hunter}
			if _, caught := s.beatAfter(alone).CaughtBy(); caught {
				seats = append(seats, hunter.Seat)
			}
		}
	}
	return seats
}
