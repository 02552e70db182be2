package definition

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/phrase"
)

// describe starts with what the next press depends on, because a screen
// reader may get no further before the next beat.
func describe(state frogger.State) phrase.Phrase {
	frog := state.Frog()
	is, was := describePlace(frog)
	if state.Frozen() {
		ending := phrase.Join(" ", tryEndWords[state.Event()], was)
		if state.Outcome().Over {
			return ending
		}
		return phrase.Join(" ", ending, book.Say("new-road"))
	}
	lines := []phrase.Phrase{describeHops(state, frog), is, describeRoyal(state.Royal(), frog)}
	// The frog's own lane and two more are enough to keep out of a dead end.
	for y := min(frog.Y, frogger.BottomRow-1); y > max(frog.Y-3, frogger.TopRow); y-- {
		lines = append(lines, describeLane(state, y))
	}
	return phrase.Join("\n", lines...)
}

// laneAt counts lanes from the bottom, in the order that the frog meets them.
func laneAt(y int) phrase.Arg { return phrase.Number("lane", frogger.BottomRow-y) }

// describePlace says where the frog is, and the same for a try that has ended.
func describePlace(frog frogger.Frog) (is, was phrase.Phrase) {
	place := []phrase.Arg{
		laneAt(frog.Y), phrase.Number("lanes", frogger.Rows-2),
		phrase.Number("column", frog.X), phrase.Number("columns", frogger.Columns),
		phrase.With("direction", moveWords[frog.Facing]),
	}
	switch frog.Y {
	case frogger.TopRow:
		return book.Say("is-on-top-row", place...), book.Say("was-on-top-row", place...)
	case frogger.BottomRow:
		return book.Say("is-on-bottom-row", place...), book.Say("was-on-bottom-row", place...)
	}
	return book.Say("is-in-lane", place...), book.Say("was-in-lane", place...)
}

func describeHops(state field, frog frogger.Frog) phrase.Phrase {
	var safe, deadly []phrase.Phrase
	for _, move := range []games.Move{games.Up, games.Left, games.Right, games.Down, games.Wait} {
		switch to := frog.Hop(move); {
		case move != games.Wait && to.X == frog.X && to.Y == frog.Y:
			// The edge is in the way.
		case state.Safe(to.X, to.Y):
			safe = append(safe, moveWords[move])
		default:
			deadly = append(deadly, moveWords[move])
		}
	}
	return book.Say("hops", phrase.With("safe", listOrNone(safe)), phrase.With("deadly", listOrNone(deadly)))
}

func describeRoyal(royal frogger.Royal, frog frogger.Frog) phrase.Phrase {
	where := book.Say("straight-up")
	if royal.X < frog.X {
		where = book.Say("to-your-left", phrase.Number("count", frog.X-royal.X))
	} else if royal.X > frog.X {
		where = book.Say("to-your-right", phrase.Number("count", royal.X-frog.X))
	}
	facts := []phrase.Arg{phrase.Number("column", royal.X), phrase.With("where", where), phrase.Number("count", look.SecondsToGo(royal.TimeLeft))}
	if royal.Princess {
		return book.Say("princess", facts...)
	}
	return book.Say("prince", facts...)
}

func describeLane(state field, y int) phrase.Phrase {
	speed := 0
	for _, truck := range state.Trucks() {
		if truck.Y == y {
			speed = truck.Speed
		}
	}
	var gaps []phrase.Phrase
	for x := 1; x <= frogger.Columns; x++ {
		if !state.Safe(x, y) {
			continue
		}
		gap, first := phrase.Int(x), x
		for x < frogger.Columns && state.Safe(x+1, y) {
			x++
		}
		if x > first {
			gap = book.Say("columns", phrase.Number("first", first), phrase.Number("last", x))
		}
		gaps = append(gaps, gap)
	}
	return book.Say("lane", laneAt(y), phrase.Number("speed", speed), phrase.With("columns", listOrNone(gaps)))
}

func listOrNone(items []phrase.Phrase) phrase.Phrase {
	if len(items) == 0 {
		return book.Say("none")
	}
	return phrase.Join(", ", items...)
}
