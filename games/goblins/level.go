package goblins

import (
	"slices"
	"time"
)

// Levels is how many diamonds it takes to finish a run.
const Levels = 8

const (
	timeLimit = time.Minute

	pointsPerLevel = 100

	// Two of these circles overlap only when they are under half a cell apart.
	walkerRadius = Cell / 4

	// How far from the professor things begin.
	diamondDistance = 5 * Cell
	goblinDistance  = 3*Cell + Cell/2
	pickupDistance  = 2 * Cell
)

// beginLevel lays out the next level around the professor.
func (s *State) beginLevel(start Point) {
	s.level++
	plan := s.game.plan(s.level)
	s.elapsed, s.awake, s.thawsAt = 0, false, 0
	s.professor = Professor{Body: Walker(start)}
	if plan.walls {
		s.field = RandomField(&s.chance, start)
	}

	taken := s.field.Walls()
	place := func(distance, radius int) Body {
		centre := s.freePlace(distance, taken)
		taken = append(taken, centre)
		return Body{Centre: centre, Radius: radius}
	}
	prize := place(diamondDistance, diamondRadius)
	s.diamond = Diamond{Body: prize, Home: prize.Centre}

	s.goblins = make([]Goblin, plan.goblins)
	for i := range s.goblins {
		newGoblin := plan.roster[i%len(plan.roster)]
		s.goblins[i] = newGoblin(spawn{body: place(goblinDistance, walkerRadius), speed: s.game.Stride() * plan.pace / 100, diamond: prize.Centre})
	}
	s.pickups = make([]Pickup, len(plan.pickups))
	for i, kind := range plan.pickups {
		s.pickups[i] = Pickup{Body: place(pickupDistance, diamondRadius), Kind: kind}
	}
}

// freePlace picks the middle of a cell that is far enough from the professor.
func (s *State) freePlace(distance int, taken []Point) Point {
	for {
		place := randomPlace(&s.chance)
		if s.professor.Centre.To(place).Len() >= distance && !slices.Contains(taken, place) {
			return place
		}
	}
}

func (s *State) takeDiamond() {
	s.reward(TookDiamond, pointsPerLevel*s.level+int(s.TimeLeft()/time.Second))
	if s.level == Levels {
		s.outcome.Over, s.outcome.Won = true, true
		return
	}
	s.beginLevel(s.diamond.Home)
}
