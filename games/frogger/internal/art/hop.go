package art

import (
	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
)

const (
	hopSeconds   = 0.24
	kissDistance = 24
	// longestHop allows for a second hop that begins before the first has landed.
	longestHop = 2.5 * roadCell
)

// hop carries the frog between cells. The rules move it at once, as a beat
// begins, so a hop takes the same short time whatever the beat.
type hop struct {
	from, to gg.Point
	// done goes from 0 to 1.
	done float64
	// The frame before was at this second of the run, and perhaps between tries.
	clock     float64
	wasFrozen bool
}

func (h *hop) place() gg.Point { return h.from.Interpolate(h.to, h.done) }

// follow moves the hop on to a frame, and returns the state in which it lands.
func (h *hop) follow(f arcade.Frame) frogger.State {
	now, landing := f.State.(frogger.State), f.Next.(frogger.State)
	if now.Frozen() || f.Played == 0 && f.Part == 0 {
		landing = now
	}
	to := roadSpot(landing.Frog().X, landing.Frog().Y)
	if isKiss(landing) {
		to.X += kissSide(landing) * kissDistance
	}
	if to != h.to {
		h.from, h.to, h.done = h.place(), to, 0
	}
	clock := (float64(f.Played) + f.Part) * now.Game().Beat().Seconds()
	h.done = min(h.done+(clock-h.clock)/hopSeconds, 1)
	isNewTry := clock == 0 || h.wasFrozen && !now.Frozen()
	if isNewTry || f.Last || h.from.Distance(h.to) > longestHop {
		h.done = 1
	}
	h.clock, h.wasFrozen = clock, now.Frozen()
	return landing
}

func isKiss(state frogger.State) bool { return state.Frozen() && state.Event() == frogger.Kissed }

// kissSide is -1 if the frog kisses the royal from the left, and 1 from the right.
func kissSide(state frogger.State) float64 {
	frog := state.Frog()
	if frog.Facing == games.Right || frog.Facing == games.Up && frog.X > frogger.Columns/2 {
		return -1
	}
	return 1
}
