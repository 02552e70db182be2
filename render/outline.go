package render

import "math"

// outline is a figure in a square that runs from -1 to 1 each way.
type outline uint8

const (
	plate outline = iota
	frame
	badge
	cross
	ring
	disc
	star
)

// distance is how far a point lies outside the figure: negative if it is inside.
func (o outline) distance(x, y float64) float64 {
	x, y = math.Abs(x), math.Abs(y) // Every figure is symmetrical.
	roundedSquare := func(half, radius float64) float64 {
		return math.Hypot(max(x-half+radius, 0), max(y-half+radius, 0)) - radius
	}
	switch o {
	case plate:
		return roundedSquare(0.95, 0.2)
	case frame:
		return math.Abs(roundedSquare(0.91, 0.22)) - 0.08
	case badge:
		return math.Hypot(x, y) - 0.98
	case disc:
		return math.Hypot(x, y) - 0.7
	case star:
		// What is left of a square when a circle is taken from each corner.
		return max(0.95-math.Hypot(x-0.95, y-0.95), max(x, y)-0.8)
	case cross:
		along := min((x+y)/2, 0.43)
		return math.Hypot(x-along, y-along) - 0.14
	default:
		return math.Abs(math.Hypot(x, y)-0.49) - 0.13
	}
}
