package frogger

import "math/rand/v2"

// dice are the game's only chance. A copy rolls the same numbers as the original.
type dice struct{ source rand.PCG }

// newDice gives different dice for each purpose, all from one seed.
func newDice(seed uint64, purpose int) dice {
	return dice{source: *rand.NewPCG(seed, uint64(purpose))}
}

// roll returns a number from low to high, both included. It uses the raw output
// of PCG, which no release of Go will change under a stored game.
func (d *dice) roll(low, high int) int {
	return low + int(d.source.Uint64()%uint64(high-low+1))
}
