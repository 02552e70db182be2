package goblins

import (
	"slices"
	"time"
)

// Levels is how many diamonds it takes to finish a run.
const Levels = 8

const (
	timeLimit = time.Minute
	// The goblins sleep this long, unless the professor moves first.
	napTime = 5 * time.Second

	pointsPerLevel = 100

	// Two of these circles overlap only when they are under half a cell apart.
	walkerRadius = Cell / 4

	// How far from the professor things begin.
	diamondDistance = 5 * Cell
	goblinDistance  = 3*Cell + Cell/2
)

// goblinSpeed is a share of the professor's, which grows with the level.
func (s *State) goblinSpeed() int { return s.game.stride() * (39 + s.level) / 100 }

// beginLevel lays out the next level around the professor.
func (s *State) beginLevel(start Point) {
	s.level++
	s.elapsed, s.awake = 0, false
	s.professor = Professor{Body: Body{Centre: start, Radius: walkerRadius}}

	home := s.freePlace(diamondDistance, nil)
	s.diamond = Diamond{Body: Body{Centre: home, Radius: diamondRadius}, Home: home}

	taken := []Point{home}
	s.goblins = make([]Goblin, s.level+1)
	for i := range s.goblins {
		body := Body{Centre: s.freePlace(goblinDistance, taken), Radius: walkerRadius}
		taken = append(taken, body.Centre)
		s.goblins[i] = roster[i%len(roster)](spawn{body: body, speed: s.goblinSpeed(), diamond: home})
	}
}

// freePlace picks the middle of a cell that is far enough from the professor.
func (s *State) freePlace(distance int, taken []Point) Point {
	for {
		cell := int(s.chance.Uint64() % (Columns * Rows))
		place := middleOf(cell%Columns+1, cell/Columns+1)
		if s.professor.Centre.To(place).Len() >= distance && !slices.Contains(taken, place) {
			return place
		}
	}
}

func (s *State) takeDiamond() {
	s.outcome.Score += pointsPerLevel*s.level + int(s.TimeLeft()/time.Second)
	if s.level == Levels {
		s.outcome.Over, s.outcome.Won = true, true
		return
	}
	s.beginLevel(s.diamond.Home)
}
