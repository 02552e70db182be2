package hunt

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
)

// Hunter is a goblin that a player steers.
type Hunter struct {
	goblins.Body
	Seat games.Seat
	// course is the step that its player wants.
	course  goblins.Point
	diamond goblins.Point
}

// Observe leaves the watching to the player. To a hunter the diamond is a
// wall, or sitting on it would be a perfect defence.
func (h *Hunter) Observe(goblins.Body) {
	var barred goblins.Field
	barred.Build(h.diamond)
	h.Vector = h.course
	h.Vector = barred.Allow(h.Body)
}

// Kind returns "hunter".
func (Hunter) Kind() string { return "hunter" }

// Clone returns a copy.
func (h Hunter) Clone() goblins.Goblin { return &h }
