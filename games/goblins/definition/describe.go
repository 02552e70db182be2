package definition

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
	"github.com/clubcade/clubcade/phrase"
)

// describe puts the field in words, the most urgent first. Bearings go by
// the shortest way, so a listener need not think about the edges.
func describe(state goblins.State) phrase.Phrase {
	if state.Outcome().Over {
		return book.Say("ended", phrase.With("status", status(state)))
	}
	professor := state.Professor()
	all := []phrase.Phrase{
		book.Say("you-head", direction(professor.Heading())),
		book.Say("diamond", phrase.With("where", bearingOf(state.Diamond(), professor))),
		goblinsInWords(state),
	}
	if professor.Heading() == games.Stop {
		all[0] = book.Say("you-stand")
	}
	if state.Asleep() {
		all = append(all, book.Say("they-wake"))
	}
	return phrase.Join(" ", slices.Concat(all, wallsInWords(state), pickupsInWords(state))...)
}

func goblinsInWords(state goblins.State) phrase.Phrase {
	var sightings []phrase.Phrase
	for _, goblin := range nearestFirst(state.Goblins(), state.Professor()) {
		sightings = append(sightings, book.Say("goblin-at", goblinCalled(goblin.Kind()), phrase.With("where", bearingOf(goblin, state.Professor()))))
	}
	return book.Say("goblins", phrase.With("goblins", phrase.Join("; ", sightings...)))
}

// earshot is how many cells away a wall is still worth a mention.
const earshot = 4

func wallsInWords(state goblins.State) []phrase.Phrase {
	walls, found := wallsInLine(state.Field(), state.Professor().Centre, earshot)
	if !found {
		return nil
	}
	return []phrase.Phrase{book.Say("walls", walls)}
}

// wallsInLine tells of the first wall in each direction from a place, up to some cells away.
func wallsInLine(field goblins.Field, from goblins.Point, reach int) (phrase.Arg, bool) {
	var walls []phrase.Phrase
	for _, way := range grid.Arrows {
		place := from
		for count := 1; count <= reach; count++ {
			if place = grid.Next(place, way); field.Wall(place) {
				walls = append(walls, book.Say("cells", phrase.Number("count", count), direction(way)))
				break
			}
		}
	}
	return phrase.With("walls", phrase.Join("; ", walls...)), len(walls) > 0
}

// pickupsInWords tells of the nearest coin, and of the snowflake.
func pickupsInWords(state goblins.State) (all []phrase.Phrase) {
	bearings := map[goblins.PickupKind][]phrase.Phrase{}
	for _, pickup := range nearestFirst(state.Pickups(), state.Professor()) {
		bearings[pickup.Kind] = append(bearings[pickup.Kind], bearingOf(pickup, state.Professor()))
	}
	if coins := bearings[goblins.Coin]; len(coins) > 0 {
		all = append(all, book.Say("coins", phrase.Number("count", len(coins)), phrase.With("where", coins[0])))
	}
	for _, where := range bearings[goblins.Snowflake] {
		all = append(all, book.Say("snowflake", phrase.With("where", where)))
	}
	return all
}

func nearestFirst[T goblins.Thing](things []T, professor goblins.Professor) []T {
	slices.SortStableFunc(things, func(a, b T) int { return cmp.Compare(professor.Dist(a), professor.Dist(b)) })
	return things
}

// bearingOf counts the cells from one thing to another, such as "2 left and 1 up".
func bearingOf(thing, from goblins.Thing) phrase.Phrase {
	fromX, fromY := from.Circle().Centre.Square()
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
