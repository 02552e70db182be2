// Package pairing decides who meets whom. Players are numbered from 0, best
// first.
package pairing

import "math/bits"

// Nobody is the opponent of a player who has a bye.
const Nobody = -1

// Pair is two players who meet. First moves first; Second may be Nobody.
type Pair struct{ First, Second int }

// BergerRounds is how many rounds it takes for everyone to meet everyone.
func BergerRounds(players int) int { return players + players%2 - 1 }

// Berger gives a round, counted from 1, of the Berger tables. A bye comes last.
func Berger(players, round int) []Pair {
	// All but one player stand in a circle. One of them meets the player left
	// over, and the rest meet their mirror image on that one's other side.
	circle := BergerRounds(players)
	tables := (circle + 1) / 2
	pivot := (round - 1) * tables % circle
	var mirrored []Pair
	for step := 1; step < tables; step++ {
		mirrored = append(mirrored, Pair{(pivot + step) % circle, (pivot - step + circle) % circle})
	}
	switch {
	case players%2 == 1:
		return append(mirrored, Pair{pivot, Nobody})
	case round%2 == 1:
		return append([]Pair{{pivot, circle}}, mirrored...)
	default:
		return append([]Pair{{circle, pivot}}, mirrored...)
	}
}

// BracketRounds is how many times a field must halve to leave one player.
func BracketRounds(players int) int { return bits.Len(uint(players - 1)) }

// Bracket gives a knockout's first round from top to bottom. The best seeds
// get the byes, and meet each other as late as they can.
func Bracket(players int) []Pair {
	pairs := []Pair{{0, 1}}
	for size := 4; size/2 < players; size *= 2 {
		var wider []Pair
		for _, pair := range pairs {
			wider = append(wider, Pair{pair.First, size - 1 - pair.First}, Pair{pair.Second, size - 1 - pair.Second})
		}
		pairs = wider
	}
	for i := range pairs {
		if pairs[i].Second >= players {
			pairs[i].Second = Nobody
		}
	}
	return pairs
}
