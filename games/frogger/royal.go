package frogger

import "time"

// RoyalStay is how long a royal waits in one place.
const RoyalStay = 10 * time.Second

// Royal is the prince or princess on the top row.
type Royal struct {
	X        int
	Princess bool
	// TimeLeft is how much longer the royal stays here.
	TimeLeft time.Duration

	dice dice
}

// NewRoyal returns a royal who has just appeared. The seed decides every place that it takes.
func NewRoyal(seed uint64) Royal {
	return Royal{TimeLeft: RoyalStay, dice: newDice(seed, 0)}.elsewhere(startX)
}

// Update returns the royal as it is a while later. One whose time is up appears
// somewhere else, but never in the frog's column: a kiss has to be earned.
func (r Royal) Update(elapsed time.Duration, frog Frog) Royal {
	r.TimeLeft -= elapsed
	for r.TimeLeft <= 0 {
		// Adding keeps the remainder, for beats that do not divide ten seconds.
		r.TimeLeft += RoyalStay
		r = r.elsewhere(frog.X)
	}
	return r
}

func (r Royal) elsewhere(frogX int) Royal {
	oldX := r.X
	for r.X == oldX || r.X == frogX {
		r.X = r.dice.roll(1, Columns)
	}
	r.Princess = r.dice.roll(0, 1) == 1
	return r
}
