package definition

import (
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/phrase"
)

func frogNumber(seat games.Seat) phrase.Arg { return phrase.Number("number", int(seat)+1) }

// frogList fills a sentence about one frog or several.
func frogList(seats []games.Seat) []phrase.Arg {
	var numbers []phrase.Phrase
	for _, seat := range seats {
		numbers = append(numbers, phrase.Int(int(seat)+1))
	}
	return []phrase.Arg{phrase.With("frogs", phrase.Join(", ", numbers...)), phrase.Number("count", len(seats))}
}

func raceStanding(state race.State) phrase.Phrase {
	return phrase.Join(" · ", book.Say("race-time", seconds(state.TimeLeft())), raceEvent(state))
}

func raceEvent(state race.State) phrase.Phrase {
	switch {
	case state.Phase() == race.Kissing:
		return book.Say("race-kissed", frogList(state.Kissers())...)
	case state.TimeLeft() == 0:
		return book.Say("out-of-time")
	case state.Phase() == race.LiningUp && state.InPhase() == 0:
		// No number yet: the host may hold this frame for a while.
		return book.Say("race-line-up")
	case state.Phase() == race.LiningUp:
		return book.Say("race-countdown", seconds(race.LineUpTime-state.InPhase()))
	case state.InPhase() < time.Second:
		return book.Say("race-go")
	default:
		return phrase.Phrase{}
	}
}

// describeRace gives each frog a line, always in the same order, and then the road.
func describeRace(state race.State) phrase.Phrase {
	var lines []phrase.Phrase
	for seat, racer := range state.Racers() {
		line := describeRacer(games.Seat(seat), racer.Frog)
		if racer.Dazed() {
			line = phrase.Join(" ", line, book.Say("run-over"))
		} else if state.Phase() == race.Racing && !state.Outcome().Over {
			line = phrase.Join(" ", line, describeHops(state, racer.Frog))
		}
		lines = append(lines, line)
	}
	royal := state.Royal()
	lines = append(lines, book.Say("race-royal", phrase.Number("column", royal.X), seconds(royal.TimeLeft)))
	for y := frogger.BottomRow - 1; y > frogger.TopRow; y-- {
		lines = append(lines, describeLane(state, y))
	}
	return phrase.Join("\n", lines...)
}

func describeRacer(seat games.Seat, frog frogger.Frog) phrase.Phrase {
	place := []phrase.Arg{frogNumber(seat), laneAt(frog.Y), phrase.Number("column", frog.X)}
	switch frog.Y {
	case frogger.TopRow:
		return book.Say("race-on-top-row", place...)
	case frogger.BottomRow:
		return book.Say("race-on-bottom-row", place...)
	}
	return book.Say("race-in-lane", place...)
}

func raceCaption(state race.State) arcade.Caption {
	return arcade.Caption{Left: raceEvent(state), Right: book.Say("seconds", seconds(state.TimeLeft()))}
}
