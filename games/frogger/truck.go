package frogger

import "time"

// Distance is a length along a lane. It is a whole number, so that a game
// replays alike on every machine.
type Distance int64

// Cell is the width of one cell. It has as many parts as a second has, so that
// a speed times a duration is a Distance, with nothing to round.
const Cell = Distance(time.Second)

const roadLength = Columns * Cell

// Truck drives from left to right. What leaves at the right edge comes back at
// the left, so no truck is ever out of sight.
type Truck struct {
	// Y is the row of its lane.
	Y int
	// Tail is how far its rear end is from the left edge.
	Tail Distance
	// Length is in cells, and Speed in cells a second.
	Length, Speed int
}

// Move returns the truck as it is after driving for a while.
func (t Truck) Move(elapsed time.Duration) Truck {
	t.Tail = wrap(t.Tail + t.travel(elapsed))
	return t
}

// Hits reports whether the truck touches a cell at any moment from now until
// elapsed has passed. It looks at the whole stretch, not just at where the
// truck ends up, so that a fast truck cannot jump over the frog.
func (t Truck) Hits(x, y int, elapsed time.Duration) bool {
	stretch := Distance(t.Length)*Cell + t.travel(elapsed)
	cellIsAhead := wrap(Distance(x-1)*Cell - t.Tail)
	tailIsInCell := cellIsAhead > roadLength-Cell
	return y == t.Y && (cellIsAhead < stretch || tailIsInCell)
}

func (t Truck) travel(elapsed time.Duration) Distance {
	return Distance(t.Speed) * Distance(elapsed)
}

// wrap brings a distance back on to the road, from either side.
func wrap(d Distance) Distance { return (d%roadLength + roadLength) % roadLength }
