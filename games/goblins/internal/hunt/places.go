package hunt

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

// odds keep the professor's chances about even, however many hunt him.
type odds struct {
	// wild is how many goblins of the solo game join in.
	wild int
	// diamond is how many steps from him it appears.
	diamond int
}

var oddsFor = [MaxPlayers + 1]odds{2: {2, 9}, 3: {2, 8}, 4: {0, 9}, 5: {0, 8}, 6: {0, 7}}

const (
	// headStart is how many steps from the nearest goblin he starts, if there is room.
	headStart = 4
	// wildPace is a wild goblin's speed, as a percentage of a player's.
	wildPace = 90
)

// newLayout has new walls, and every goblin equally far from the professor.
func (s *State) newLayout() goblins.Layout {
	layout := goblins.Layout{Professor: grid.MiddleOf(grid.Cells / 2)}
	layout.Field = goblins.RandomField(&s.chance, layout.Professor)
	body := func() goblins.Body { return goblins.Walker(s.placeAt(headStart, layout)) }
	speed := s.game.solo().Stride() * wildPace / 100
	for i := range oddsFor[s.game.Players].wild {
		if i == 0 {
			layout.Goblins = append(layout.Goblins, &goblins.Chaser{Body: body(), Speed: speed})
		} else {
			layout.Goblins = append(layout.Goblins, &goblins.Interceptor{Body: body(), Speed: speed})
		}
	}
	for seat := range games.Seat(s.game.Players) {
		if seat != s.professor {
			layout.Goblins = append(layout.Goblins, &Hunter{Body: body(), Seat: seat})
		}
	}
	return layout
}

// beginChase pauses, with a new diamond. After a turn's first chase the goblins
// stay in their cells, so that their players need not find them again, and the professor moves away.
func (s *State) beginChase(phase Phase, pause time.Duration, layout goblins.Layout) {
	s.phase, s.phaseLeft, s.quietFor, s.award = phase, pause, 0, Award{}
	clear(s.headings[:])
	if phase == Restarting {
		for _, goblin := range layout.Goblins {
			if hunter, ok := goblin.(*Hunter); ok {
				hunter.Body = goblins.Walker(grid.MiddleOf(grid.CellOf(hunter.Centre)))
			}
		}
		layout.Professor = s.bestPlace(layout, func(place goblins.Point) int { return min(stepsToGoblin(place, layout.Goblins), headStart) })
	}
	s.placeDiamond(layout)
}

func (s *State) placeDiamond(layout goblins.Layout) {
	layout.Diamond = s.placeAt(oddsFor[s.game.Players].diamond, layout)
	s.chase = s.game.solo().Arrange(layout)
}

// placeAt picks a free cell as nearly as it can some steps from the professor.
func (s *State) placeAt(distance int, layout goblins.Layout) goblins.Point {
	return s.bestPlace(layout, func(place goblins.Point) int { return -abs(steps(place, layout.Professor) - distance) })
}

// bestPlace draws lots among the free cells of the highest merit.
func (s *State) bestPlace(layout goblins.Layout, merit func(goblins.Point) int) goblins.Point {
	var best []goblins.Point
	for cell := range grid.Cells {
		place := grid.MiddleOf(cell)
		taken := slices.ContainsFunc(layout.Goblins, func(g goblins.Goblin) bool { return grid.CellOf(g.Circle().Centre) == cell })
		switch {
		case taken || layout.Field.Wall(place):
		case best == nil || merit(place) > merit(best[0]):
			best = []goblins.Point{place}
		case merit(place) == merit(best[0]):
			best = append(best, place)
		}
	}
	return best[s.roll(len(best))]
}

func (s *State) roll(sides int) int { return int(s.chance.Uint64() % uint64(sides)) }

// steps counts the cells to walk between two places, if there were no walls.
func steps(from, to goblins.Point) int {
	way := from.To(to)
	return (abs(way.X) + abs(way.Y) + goblins.Cell/2) / goblins.Cell
}

func stepsToGoblin(place goblins.Point, all []goblins.Goblin) int {
	least := grid.Cells
	for _, goblin := range all {
		least = min(least, steps(place, goblin.Circle().Centre))
	}
	return least
}

func abs(n int) int { return max(n, -n) }
