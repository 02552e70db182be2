package habits

import (
	"math"
	"math/bits"
)

// moveSet has one bit for each move in the list.
type moveSet uint32

func only(move int) moveSet { return 1 << move }

func allBut(moves, move int) moveSet { return (1<<moves - 1) &^ only(move) }

func (s moveSet) has(move int) bool { return s&only(move) != 0 }

// record is how a habit's guesses have done.
type record struct {
	guesses, hits float64
	// luck is the hits that the same guesses would average against a random player.
	luck float64
}

func (r *record) add(moves int, guess moveSet, played int) {
	if guess == 0 {
		return
	}
	r.guesses++
	r.luck += float64(bits.OnesCount32(uint32(guess))) / float64(moves)
	if guess.has(played) {
		r.hits++
	}
}

func (r *record) fade(weight float64) {
	*r = record{guesses: r.guesses * weight, hits: r.hits * weight, luck: r.luck * weight}
}

// evidence is the logarithm of how much better the habit accounts for the hits
// than luck does. It is 0 for a habit that has done no better than luck.
func (r *record) evidence() float64 {
	if r.hits <= r.luck {
		return 0
	}
	evidence := r.hits * math.Log(r.hits/r.luck)
	if misses := r.guesses - r.hits; misses > 0 {
		evidence += misses * math.Log(misses/(r.guesses-r.luck))
	}
	return evidence
}
