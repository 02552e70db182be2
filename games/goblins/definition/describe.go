package definition

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/phrase"
)

// describe puts the field in words, the most urgent first. Bearings go by
// the shortest way, so a listener need not think about the edges.
func describe(state goblins.State) phrase.Phrase {
	if state.Outcome().Over {
		return book.Say("ended", phrase.With("status", status(state)))
	}
	professor, nearestFirst := state.Professor(), state.Goblins()
	slices.SortStableFunc(nearestFirst, func(a, b goblins.Goblin) int { return cmp.Compare(professor.Dist(a), professor.Dist(b)) })
	var sightings []phrase.Phrase
	for _, goblin := range nearestFirst {
		sightings = append(sightings, book.Say("goblin-at", goblinCalled(goblin.Kind()), phrase.With("where", bearingOf(goblin, professor))))
	}

	all := []phrase.Phrase{
		book.Say("you-head", direction(professor.Heading())),
		book.Say("diamond", phrase.With("where", bearingOf(state.Diamond(), professor))),
		book.Say("goblins", phrase.With("goblins", phrase.Join("; ", sightings...))),
	}
	if professor.Heading() == games.Stop {
		all[0] = book.Say("you-stand")
	}
	if state.Asleep() {
		all = append(all, book.Say("they-wake"))
	}
	return phrase.Join(" ", all...)
}

// bearingOf counts the cells from the professor to a thing, such as "2 left and 1 up".
func bearingOf(thing goblins.Thing, professor goblins.Professor) phrase.Phrase {
	fromX, fromY := professor.Centre.Square()
	toX, toY := thing.Circle().Centre.Square()
	way := goblins.Point{}.To(goblins.Point{X: (toX - fromX) * goblins.Cell, Y: (toY - fromY) * goblins.Cell})

	across, down := cells(way.X, games.Left, games.Right), cells(way.Y, games.Up, games.Down)
	switch {
	case way.X == 0 && way.Y == 0:
		return book.Say("same-cell")
	case way.Y == 0:
		return across
	case way.X == 0:
		return down
	}
	return book.Say("both-ways", phrase.With("across", across), phrase.With("down", down))
}

func cells(length int, back, forth games.Move) phrase.Phrase {
	if length < 0 {
		length, forth = -length, back
	}
	return book.Say("cells", phrase.Number("count", length/goblins.Cell), direction(forth))
}
