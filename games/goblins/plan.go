package goblins

import "time"

// plan is what a level is made of. It is all that the two sets of rules differ in.
type plan struct {
	walls   bool
	pickups []PickupKind
	roster  []func(spawn) Goblin
	goblins int
	// pace is the goblins' speed, as a percentage of the professor's.
	pace int
	// nap is how long the goblins sleep, unless the professor moves first.
	nap time.Duration
}

var ruinsPickups = []PickupKind{Coin, Coin, Coin, Coin, Snowflake}

func (g Game) plan(level int) plan {
	if g.Ruins {
		return plan{walls: true, pickups: ruinsPickups, roster: ruinsRoster, goblins: 3 + level/2, pace: 61, nap: 3 * time.Second}
	}
	return plan{roster: openRoster, goblins: 1 + level, pace: 39 + level, nap: 5 * time.Second}
}
