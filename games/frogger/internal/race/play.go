package race

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
)

const (
	// LineUpTime lets each player find their frog, and read the traffic.
	LineUpTime = 5 * time.Second
	kissTime   = 3 * time.Second
	dazeTime   = 2 * time.Second

	// The first heat has a road of one of Frogger's levels, and the rest of another.
	firstLevel, laterLevel = 5, 6

	errMove games.Refusal = "A frog cannot do that. Hop up, down, left or right, or wait."
)

var (
	moves = []games.Move{games.Wait, games.Up, games.Down, games.Left, games.Right}
	// startColumns are filled from the middle outwards.
	startColumns = [MaxPlayers]int{5, 7, 4, 8, 3, 9, 2, 10}
)

func (s State) seated(seat games.Seat) bool { return 0 <= seat && int(seat) < s.game.Players }

// Moves lists waiting and the four arrows, for a seat that has yet to move in this beat.
func (s State) Moves(seat games.Seat) []games.Move {
	if !s.seated(seat) || s.pressed[seat] != "" || s.Outcome().Over {
		return nil
	}
	return slices.Clone(moves)
}

// Play notes a seat's move. Nothing happens until the last seat has moved, and
// then all hop at once, so the order of the seats decides nothing.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	switch {
	case !s.seated(seat):
		return nil, games.ErrNoSuchSeat
	case s.Outcome().Over:
		return nil, games.ErrOver
	case s.pressed[seat] != "":
		return nil, games.ErrNotYourTurn
	case !slices.Contains(moves, move):
		return nil, errMove
	}
	s.pressed[seat] = move
	if slices.Contains(s.pressed[:s.game.Players], "") {
		return s, nil
	}
	s = s.passBeat()
	clear(s.pressed[:])
	return s, nil
}

func (s State) passBeat() State {
	s.timeLeft = max(s.timeLeft-s.game.Beat(), 0)
	s.inPhase += s.game.Beat()
	switch {
	case s.phase == Racing:
		return s.race()
	case s.phase == LiningUp:
		s.road = s.road.Move(s.game.Beat())
		if s.inPhase >= LineUpTime {
			s.phase, s.inPhase = Racing, 0
		}
	case s.inPhase >= kissTime && s.timeLeft > 0:
		return s.nextHeat()
	}
	return s
}

func (s State) race() State {
	for seat := range games.Seat(s.game.Players) {
		s.racers[seat] = s.hop(seat)
	}
	s.road = s.road.Move(s.game.Beat())
	for _, seat := range s.Kissers() {
		s.racers[seat].Kisses++
		s.phase, s.inPhase = Kissing, 0
	}
	if s.phase == Kissing {
		return s
	}
	left := frogger.Frog{X: s.royal.X}
	s.royal = s.royal.Update(s.game.Beat(), left)
	// A kiss has to be earned, so a royal who would appear on a frog moves on.
	for len(s.Kissers()) > 0 {
		s.royal = s.royal.Update(s.royal.TimeLeft, left)
	}
	return s
}

// hop returns a seat's frog as it is after this beat.
func (s State) hop(seat games.Seat) Racer {
	racer := s.racers[seat]
	if racer.Dazed() {
		if racer.DazedFor = max(racer.DazedFor-s.game.Beat(), 0); !racer.Dazed() {
			racer.Frog = s.startOf(seat)
		}
		return racer
	}
	racer.Frog = racer.Hop(s.pressed[seat])
	if !s.Safe(racer.X, racer.Y) {
		racer.DazedFor = dazeTime
	}
	return racer
}

func (s State) nextHeat() State {
	s.heat++
	s.phase, s.inPhase = LiningUp, 0
	seed, level := s.draw(s.heat), laterLevel
	if s.heat == 1 {
		level = firstLevel
	}
	s.road = frogger.NewRoad(level, s.game.Beat(), seed)
	s.royal = frogger.NewRoyal(seed)
	for seat := range games.Seat(s.game.Players) {
		s.racers[seat] = Racer{Frog: s.startOf(seat), Kisses: s.racers[seat].Kisses}
	}
	return s
}

// startOf is a seat's place on the bottom row. Some places are better than
// others, so the seed deals them, and they pass round with each heat.
func (s State) startOf(seat games.Seat) frogger.Frog {
	dealt := int(s.draw(0) % uint64(s.game.Players))
	place := (dealt + s.heat + int(seat)) % s.game.Players
	return frogger.Frog{X: startColumns[place], Y: frogger.BottomRow, Facing: games.Up}
}

// draw gives a different number for each purpose, all from the one seed.
func (s State) draw(purpose int) uint64 { return rand.NewPCG(s.seed, uint64(purpose)).Uint64() }
