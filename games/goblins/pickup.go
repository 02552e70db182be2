package goblins

import (
	"slices"
	"time"
)

// Pickup is something that the professor takes by walking over it.
type Pickup struct {
	Body
	Kind PickupKind
}

// PickupKind says what a pickup does.
type PickupKind string

// The kinds of pickup.
const (
	// Coin scores, and a level's last one scores most.
	Coin PickupKind = "coin"
	// Snowflake freezes every goblin for a while.
	Snowflake PickupKind = "snowflake"
)

// Points are multiplied by the level.
const (
	pointsPerCoin     = 20
	pointsForLastCoin = 100

	freezeTime = 4 * time.Second
)

// collect takes what the professor touches in his next move, up to a moment.
func (s *State) collect(until moment) {
	for i, pickup := range slices.Backward(s.pickups) {
		if s.professor.firstTouch(pickup.Body) <= until {
			s.pickups = slices.Concat(s.pickups[:i], s.pickups[i+1:]) // Earlier states keep theirs.
			s.take(pickup.Kind)
		}
	}
}

func (s *State) take(kind PickupKind) {
	switch {
	case kind == Snowflake:
		s.thawsAt = s.elapsed + freezeTime
	case slices.ContainsFunc(s.pickups, func(p Pickup) bool { return p.Kind == Coin }):
		s.reward(TookCoin, pointsPerCoin*s.level)
	default:
		s.reward(TookLastCoin, pointsForLastCoin*s.level)
	}
}
