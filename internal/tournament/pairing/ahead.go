package pairing

import (
	"math"
	"slices"
)

// Limits on looking ahead, whose cost would otherwise grow exponentially.
const (
	maxCandidates = 40  // pairings of this round to try
	maxSteps      = 100 // pairings of later rounds to try, for each of those
)

// Swiss pairs the first of some rounds for a field that is sorted by points,
// highest first. It takes the best pairing after which it sees a way to pair the
// other rounds too, or failing that, the best.
//
// There is no rematch and no second bye, and it reports false only if there would
// have to be. A Balance passes 2 only where that saves a round.
func Swiss(field []Entrant, rounds int) (best []Pair, ok bool) {
	for _, limit := range []int{maxBalance, math.MaxInt} {
		tried := 0
		for pairs := range pairings(field, legalMeetings(field, limit)) {
			if best == nil {
				best = pairs
			}
			if steps := maxSteps; canPlay(after(field, pairs), rounds-1, &steps) {
				return pairs, true
			}
			if tried++; tried == maxCandidates {
				break
			}
		}
	}
	return best, best != nil
}

// canPlay searches for pairings of that many more rounds, until it runs out of steps.
func canPlay(field []Entrant, rounds int, steps *int) bool {
	if rounds == 0 || isRoomy(field, rounds) {
		return true
	}
	for pairs := range pairings(field, legalMeetings(field, math.MaxInt)) {
		if *steps--; *steps < 0 {
			return false
		}
		if canPlay(after(field, pairs), rounds-1, steps) {
			return true
		}
	}
	return false
}

// isRoomy is true if, in the last of the rounds, each player will still have half
// of the field to choose from. A pairing then exists, by Dirac's theorem (1952).
func isRoomy(field []Entrant, rounds int) bool {
	legal := legalMeetings(field, math.MaxInt)
	for _, opponents := range legal {
		choices := 0
		for _, allowed := range opponents {
			if allowed {
				choices++
			}
		}
		if choices-(rounds-1) < len(legal)/2 {
			return false
		}
	}
	return true
}

// after is the field once those pairs have met.
func after(field []Entrant, pairs []Pair) []Entrant {
	field = slices.Clone(field)
	for _, pair := range pairs {
		if pair.Second == Nobody {
			field[pair.First].HadBye = true
			continue
		}
		first, second := &field[pair.First], &field[pair.Second]
		first.Met, second.Met = append(slices.Clip(first.Met), pair.Second), append(slices.Clip(second.Met), pair.First)
	}
	return field
}
