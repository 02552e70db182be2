package pilot

import "github.com/clubcade/clubcade/games/goblins"

// Route knows how far every cell is from a goal, going round the walls.
type Route [goblins.Rows][goblins.Columns]int

// farAway is more steps than any way takes.
const farAway = goblins.Rows * goblins.Columns

// RouteTo searches outwards from the goal, breadth first.
func RouteTo(goal goblins.Point, walls goblins.Field) (route Route) {
	for row := range route {
		for column := range route[row] {
			route[row][column] = farAway
		}
	}
	*route.at(goal) = 0
	for queue := []goblins.Point{goal}; len(queue) > 0; queue = queue[1:] {
		for _, option := range professorSteps {
			if next := queue[0].Add(option.step); !walls.Wall(next) && route.Steps(next) == farAway {
				*route.at(next) = route.Steps(queue[0]) + 1
				queue = append(queue, next)
			}
		}
	}
	return route
}

// Steps returns how many steps it takes to reach the goal.
func (r *Route) Steps(from goblins.Point) int { return *r.at(from) }

func (r *Route) at(place goblins.Point) *int {
	column, row := place.Square()
	return &r[row-1][column-1]
}
