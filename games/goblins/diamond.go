package goblins

import "time"

const (
	// The diamond is wide enough to be taken from anywhere along its row or
	// column, and never rises far enough to be taken from the next one.
	diamondRadius = Cell * 45 / 100
	hoverHeight   = Cell / 5
	hoverPeriod   = 4 * time.Second
)

// Diamond is the prize. It hovers up and down within one cell.
type Diamond struct {
	Body
	// Home is the point that it hovers about.
	Home Point
}

// hover heads for the height that the diamond should have at a given time.
func (d *Diamond) hover(at time.Duration) {
	const quarter = hoverPeriod / 4
	zigzag := ((at+3*quarter)%hoverPeriod - 2*quarter).Abs() - quarter
	d.SetDirection(0, d.Home.Y-int(hoverHeight*zigzag/quarter)-d.Centre.Y)
}
