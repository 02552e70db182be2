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

// step goes some length in the direction of a key.
func step(key games.Move, length int) goblins.Point {
	switch key {
	case games.Left:
		return goblins.Point{X: -length}
	case games.Right:
		return goblins.Point{X: length}
	case games.Up:
		return goblins.Point{Y: -length}
	case games.Down:
		return goblins.Point{Y: length}
	default:
		return goblins.Point{}
	}
}
