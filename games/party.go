package games

import "slices"

// Scored is the state of a group game in which every seat collects points.
// If several seats share the most, its [Outcome] is a draw and they all win.
type Scored interface {
	State
	// Scores has each seat's points so far.
	Scores() []int
}

// Winners lists the seats that have won a game: one, several that share the
// most points, or none. No one wins if no one scored.
func Winners(state State) []Seat {
	outcome := state.Outcome()
	scored, hasScores := state.(Scored)
	switch {
	case outcome.Won:
		return []Seat{outcome.Winner}
	case outcome.Over && hasScores:
		return leaders(scored.Scores())
	default:
		return nil
	}
}

// ByScore is the outcome of a finished game that goes to the most points.
func ByScore(scores []int) Outcome {
	if first := leaders(scores); len(first) == 1 {
		return Win(first[0])
	}
	return Draw()
}

// Place is a seat's rank by points, from 1. Equal points share a place.
func Place(scores []int, seat Seat) int {
	place := 1
	for _, score := range scores {
		if score > scores[seat] {
			place++
		}
	}
	return place
}

func leaders(scores []int) (seats []Seat) {
	most := slices.Max(scores)
	for seat, score := range scores {
		if score == most && score > 0 {
			seats = append(seats, Seat(seat))
		}
	}
	return seats
}
