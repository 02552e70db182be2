package hunt

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

// What things are worth.
const (
	DiamondPoints = 120
	// CatchPoints divides evenly among any number of hunters.
	CatchPoints = 60
	// forfeitPerSecond makes it a loss to dodge a turn, which denies the others their catches.
	forfeitPerSecond = 4
)

const (
	turnTime     = 30 * time.Second
	announceTime = 5 * time.Second
	pauseTime    = 2 * time.Second
	// The diamond moves on, so that a ring of goblins cannot keep it.
	diamondStay = 10 * time.Second
	// patience is how long a professor may go without a press.
	patience = 10 * time.Second
	// A turn with less time left than this has no new chase.
	shortestChase = 3 * time.Second
)

// passBeat takes a turn from one phase to the next.
func (s *State) passBeat() {
	s.phaseLeft = max(s.phaseLeft-s.game.BeatLength, 0)
	if s.phase != Announcing && s.phase != Waiting {
		s.turnLeft = max(s.turnLeft-s.game.BeatLength, 0)
	}
	switch {
	case s.phase == Chasing:
		s.chaseOn()
	case s.phaseLeft > 0:
	case s.phase == Announcing, s.phase == Restarting, s.phase == Waiting:
		s.awaitProfessor()
	case s.turnLeft >= pauseTime+shortestChase:
		s.beginChase(Restarting, pauseTime, s.chase.Layout())
	case s.turn < s.game.Players:
		s.beginTurn()
	default:
		s.over = true
	}
}

func (s *State) beginTurn() {
	s.turn++
	s.professor = (s.professor + 1) % games.Seat(s.game.Players)
	s.turnLeft = turnTime
	s.beginChase(Announcing, announceTime, s.newLayout())
}

// awaitProfessor lets no one hunt a professor who is not there.
func (s *State) awaitProfessor() {
	switch {
	case s.headings[s.professor] != "":
		s.phase, s.phaseLeft = Chasing, diamondStay
	case s.PatienceLeft() <= 0:
		s.forfeit()
	default:
		s.phase = Waiting
	}
}

func (s *State) chaseOn() {
	s.moveAll()
	switch {
	case s.phase != Chasing:
	case s.turnLeft == 0:
		s.endChase(OutOfTime, 0)
	case s.PatienceLeft() <= 0:
		s.forfeit()
	case s.phaseLeft == 0:
		s.placeDiamond(s.chase.Layout())
		s.phaseLeft = diamondStay
	}
}

// forfeit ends the turn at the professor's cost, and gives the others nothing.
func (s *State) forfeit() {
	s.endChase(Forfeited, -forfeitPerSecond*int(s.turnLeft/time.Second), s.professor)
	s.turnLeft = 0
}

// endChase shares some points among some seats, and pauses to show it.
func (s *State) endChase(how Phase, points int, seats ...games.Seat) {
	s.phase, s.phaseLeft = how, pauseTime
	s.award = Award{Seats: seats, Points: points / max(len(seats), 1)}
	for _, seat := range seats {
		s.scores[seat] += s.award.Points
	}
}
