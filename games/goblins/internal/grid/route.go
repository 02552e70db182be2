package grid

import "github.com/clubcade/clubcade/games/goblins"

// Route knows how far every cell is from a goal, going round the walls.
type Route [Cells]int

// farAway is more steps than any way takes.
const farAway = Cells

// RouteTo searches outwards from the goal, breadth first.
func RouteTo(goal goblins.Point, walls goblins.Field) (route Route) {
	for cell := range route {
		route[cell] = farAway
	}
	route[CellOf(goal)] = 0
	for queue := append(make([]goblins.Point, 0, Cells), goal); len(queue) > 0; queue = queue[1:] {
		for _, arrow := range Arrows {
			if next := Next(queue[0], arrow); !walls.Wall(next) && route.Steps(next) == farAway {
				route[CellOf(next)] = route.Steps(queue[0]) + 1
				queue = append(queue, next)
			}
		}
	}
	return route
}

// Steps returns how many steps it takes to reach the goal.
func (r *Route) Steps(from goblins.Point) int { return r[CellOf(from)] }
