package sketch

import "math"

// Oval is centred on x and y.
func (p Pen) Oval(c Paint, x, y, radiusX, radiusY float64) {
	p.traceArc(x, y, radiusX, radiusY, 0, 2*math.Pi)
	p.fill(c)
}

// Disc is centred on x and y.
func (p Pen) Disc(c Paint, x, y, radius float64) { p.Oval(c, x, y, radius, radius) }

// Rect has square corners if rounding is 0.
func (p Pen) Rect(c Paint, left, top, width, height, rounding float64) {
	left, top, right, bottom := left+rounding, top+rounding, left+width-rounding, top+height-rounding
	if rounding == 0 {
		p.Polygon(c, left, top, right, top, right, bottom, left, bottom)
		return
	}
	for i, centre := range [][2]float64{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		p.traceArc(centre[0], centre[1], rounding, rounding, float64(i)*math.Pi/2, math.Pi/2)
	}
	p.fill(c)
}

// Polygon takes the x and y of each corner in turn.
func (p Pen) Polygon(c Paint, corners ...float64) {
	p.trace(corners...)
	p.fill(c)
}

// Line takes the x and y of each joint in turn. Its joints and ends are round.
func (p Pen) Line(c Paint, width float64, joints ...float64) {
	p.trace(joints...)
	p.stroke(c, width)
}

// Arc is a line round x and y. It starts at an angle, and turns clockwise.
func (p Pen) Arc(c Paint, width, x, y, radius, from, turn float64) {
	p.traceArc(x, y, radius, radius, from, turn)
	p.stroke(c, width)
}

// Heart is centred on x and y.
func (p Pen) Heart(c Paint, x, y, radius float64) {
	// Each half is a Bézier curve from the tip, at t = 0, to the dip, at t = 1.
	const steps = 24
	for step := -steps; step < steps; step++ {
		t := math.Abs(float64(step)) / steps
		tip, low, high, dip := (1-t)*(1-t)*(1-t), 3*(1-t)*(1-t)*t, 3*(1-t)*t*t, t*t*t
		p.trace(x+radius*math.Copysign(2*low+0.6*high, float64(step)), y+radius*(tip-0.3*low-1.5*high-0.45*dip))
	}
	p.fill(c)
}

// Star has four points, as a glint does.
func (p Pen) Star(c Paint, x, y, radius float64) {
	waist := radius / 3.5
	p.Polygon(c, x, y-radius, x+waist, y-waist, x+radius, y, x+waist, y+waist,
		x, y+radius, x-waist, y+waist, x-radius, y, x-waist, y-waist)
}
