package goblins

import "math"

// The field. Lengths are whole thousandths of a cell, so that a stored run
// replays alike on every computer.
const (
	Cell    = 1000
	Columns = 11
	Rows    = 9
	Width   = Columns * Cell
	Height  = Rows * Cell
)

// Point is a place on the field, or a step across it. X grows to the right and
// Y downwards, from the top left corner.
type Point struct{ X, Y int }

// Add returns p moved by a step.
func (p Point) Add(step Point) Point { return Point{p.X + step.X, p.Y + step.Y} }

// To returns the shortest step from p to q, which may cross an edge.
func (p Point) To(q Point) Point {
	return Point{wrap(q.X-p.X+Width/2, Width) - Width/2, wrap(q.Y-p.Y+Height/2, Height) - Height/2}
}

// Len returns the length of a step, rounded down.
func (p Point) Len() int {
	x, y := int64(p.X), int64(p.Y)
	return int(math.Sqrt(float64(x*x + y*y))) // A square root is the same on every processor.
}

// Square returns the column and row of the cell that holds p, both from 1.
func (p Point) Square() (column, row int) {
	p = p.wrapped()
	return p.X/Cell + 1, p.Y/Cell + 1
}

func (p Point) scaled(times, over int) Point { return Point{p.X * times / over, p.Y * times / over} }

// atMost shortens a step that is longer than limit.
func (p Point) atMost(limit int) Point {
	if length := p.Len(); length > limit {
		return p.scaled(limit, length)
	}
	return p
}

func (p Point) wrapped() Point { return Point{wrap(p.X, Width), wrap(p.Y, Height)} }

func wrap(n, size int) int { return (n%size + size) % size }

func middleOf(column, row int) Point { return Point{column*Cell - Cell/2, row*Cell - Cell/2} }
