package hunt

import (
	"math/rand/v2"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

// keys are the moves but for Wait.
var keys = moves[:len(moves)-1]

// Computer chooses a careful key for a seat. It goes by what the last frame
// shows, and never by what the others have pressed since.
func Computer(s State, seat games.Seat, seed uint64) games.Move {
	chance := rand.New(rand.NewPCG(seed, uint64(seat)))
	layout := s.chase.Layout()
	for _, goblin := range layout.Goblins {
		if hunter, ok := goblin.(*Hunter); ok && hunter.Seat == seat {
			return pursue(hunter.Centre, layout, chance)
		}
	}
	return flee(layout, grid.RouteTo(layout.Diamond, layout.Field), chance)
}

// flee heads for the diamond, but keeps out of the goblins' reach if it can.
// Now and then it takes a risk, or a goblin in its way would hold it off for ever.
func flee(layout goblins.Layout, toDiamond grid.Route, chance *rand.Rand) games.Move {
	dread := []int{8, chance.IntN(6), chance.IntN(2)} // by steps to the nearest goblin
	return cheapestKey(layout.Professor, layout.Field, chance, func(place goblins.Point) int {
		cost := toDiamond.Steps(place)
		if near := stepsToGoblin(place, layout.Goblins); cost > 0 && near < len(dread) {
			cost += dread[near]
		}
		return cost
	})
}

// pursue heads for the first cell that it can reach in time, on the way that it would flee in his place.
func pursue(from goblins.Point, layout goblins.Layout, chance *rand.Rand) games.Move {
	const foresight = 3
	toDiamond, walls := grid.RouteTo(layout.Diamond, layout.Field), layout.Field
	walls.Build(layout.Diamond)
	for beats := 0; beats < foresight && steps(from, layout.Professor) > beats; beats++ {
		next := grid.Next(layout.Professor, flee(layout, toDiamond, chance))
		if walls.Wall(next) {
			break
		}
		layout.Professor = next
	}
	toTarget := grid.RouteTo(layout.Professor, walls)
	return cheapestKey(from, walls, chance, toTarget.Steps)
}

// cheapestKey leads to the cell of least cost. Ties go by lot, so that it cannot be foreseen.
func cheapestKey(from goblins.Point, walls goblins.Field, chance *rand.Rand, cost func(goblins.Point) int) games.Move {
	best, least, ties := games.Stop, 0, 0
	for _, key := range keys {
		place := grid.Next(from, key)
		if walls.Wall(place) {
			continue
		}
		switch c := cost(place); {
		case ties == 0 || c < least:
			best, least, ties = key, c, 1
		case c == least:
			if ties++; chance.IntN(ties) == 0 {
				best = key
			}
		}
	}
	return best
}
