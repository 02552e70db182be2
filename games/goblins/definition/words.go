package definition

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
)

// describeGoblins puts the field in words, the most urgent first. Bearings go by
// the shortest way, so a listener need not think about the edges.
func describeGoblins(state goblins.State) string {
	if state.Outcome().Over {
		return professorStatus(state) + "."
	}
	professor, nearestFirst := state.Professor(), state.Goblins()
	slices.SortStableFunc(nearestFirst, func(a, b goblins.Goblin) int { return cmp.Compare(professor.Dist(a), professor.Dist(b)) })

	sentences := []string{"You are heading " + string(professor.Heading()) + "."}
	if professor.Heading() == games.Stop {
		sentences[0] = "You are standing still."
	}
	sentences = append(sentences, "Diamond: "+bearingOf(state.Diamond(), professor)+".")
	var sightings []string
	for _, goblin := range nearestFirst {
		sightings = append(sightings, goblin.Kind()+" "+bearingOf(goblin, professor))
	}
	sentences = append(sentences, "Goblins, nearest first: "+strings.Join(sightings, "; ")+".")
	if state.Asleep() {
		sentences = append(sentences, "They wake when you move, or in a few seconds.")
	}
	return strings.Join(sentences, " ")
}

// bearingOf counts the cells from the professor to a thing, such as "2 left and 1 up".
func bearingOf(thing goblins.Thing, professor goblins.Professor) string {
	fromX, fromY := professor.Centre.Square()
	toX, toY := thing.Circle().Centre.Square()
	way := goblins.Point{}.To(goblins.Point{X: (toX - fromX) * goblins.Cell, Y: (toY - fromY) * goblins.Cell})

	var legs []string
	leg := func(length int, back, forth games.Move) {
		if length < 0 {
			length, forth = -length, back
		}
		if length > 0 {
			legs = append(legs, fmt.Sprintf("%d %s", length/goblins.Cell, forth))
		}
	}
	leg(way.X, games.Left, games.Right)
	leg(way.Y, games.Up, games.Down)
	return cmp.Or(strings.Join(legs, " and "), "in your cell")
}
