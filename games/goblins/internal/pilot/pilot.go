// Package pilot plays Professor and Goblins as a member does, from the emoji frames alone.
package pilot

import (
	"math"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

// New returns a pilot for a beat of one second. It
// imagines a few beats ahead, and takes the shortest way that keeps its distance.
func New(games.Seat) arcade.Pilot { return &pilot{} }

type pilot struct {
	// diamond is remembered, because a goblin may stand in front of it.
	diamond goblins.Point
	walls   goblins.Field
	route   grid.Route
}

const (
	lookahead = 4
	// Passing a goblin closer than elbowRoom is a risk, which counts like a detour.
	elbowRoom  = goblins.Cell
	riskWeight = 12
)

func (p *pilot) See(frame string) games.Move {
	sight := readFrame(frame)
	if !sight.seesProfessor {
		return games.Wait
	}
	if sight.seesDiamond {
		p.diamond = sight.diamond
	}
	p.walls, p.route = sight.walls, grid.RouteTo(p.diamond, sight.walls)
	move, _ := p.plan(sight.professor, sight.pack(p.diamond), lookahead)
	return move
}

// plan returns the first move of the cheapest way to the diamond, and its cost.
func (p *pilot) plan(from goblins.Point, pack []goblins.Goblin, beats int) (best games.Move, least int) {
	if steps := p.route.Steps(from); beats == 0 || steps == 0 {
		return games.Wait, steps * goblins.Cell
	}
	least = math.MaxInt
	for _, arrow := range grid.Arrows {
		step := grid.Step(arrow, goblins.Cell)
		if p.walls.Wall(from.Add(step)) {
			continue
		}
		after, risk := p.imagineBeat(goblins.Body{Centre: from, Vector: step}, pack)
		_, rest := p.plan(from.Add(step), after, beats-1)
		// A risk further off matters less: there is time to think again.
		if cost := goblins.Cell + risk*riskWeight*beats/lookahead + rest; cost < least {
			best, least = arrow, cost
		}
	}
	return best, least
}

// imagineBeat returns where the goblins go, and how far they come within elbow room.
func (p *pilot) imagineBeat(professor goblins.Body, pack []goblins.Goblin) (after []goblins.Goblin, risk int) {
	after = make([]goblins.Goblin, len(pack))
	for i, goblin := range pack {
		after[i] = goblin.Clone()
		after[i].Observe(professor)
		after[i].Move()
		if _, ghost := goblin.(*goblins.Ghost); !ghost && p.walls.Wall(after[i].Circle().Centre) {
			after[i] = goblin // It is held up.
		}

		before := professor.Centre.To(goblin.Circle().Centre)
		end := professor.Centre.Add(professor.Vector).To(after[i].Circle().Centre)
		halfway := before.Add(before.To(end).Add(before)).Len() / 2
		risk += max(elbowRoom-min(halfway, end.Len()), 0)
	}
	return after, risk
}
