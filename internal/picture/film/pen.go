package film

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// pen draws the filled shapes that sprites are made of.
type pen struct{ *gg.Context }

func (p pen) fill(c paint) {
	p.SetColor(c)
	p.Fill()
}

func (p pen) oval(c paint, x, y, radiusX, radiusY float64) {
	p.DrawEllipse(x, y, radiusX, radiusY)
	p.fill(c)
}

func (p pen) disc(c paint, x, y, radius float64) { p.oval(c, x, y, radius, radius) }

func (p pen) slab(c paint, left, top, width, height, rounding float64) {
	if rounding == 0 {
		p.DrawRectangle(left, top, width, height)
	} else {
		p.DrawRoundedRectangle(left, top, width, height, rounding)
	}
	p.fill(c)
}

// polygon takes the x and y of each corner in turn.
func (p pen) polygon(c paint, corners ...float64) {
	p.trace(corners)
	p.fill(c)
}

// line takes the x and y of each joint in turn.
func (p pen) line(c paint, width float64, joints ...float64) {
	p.trace(joints)
	p.SetColor(c)
	p.SetLineWidth(width)
	p.Stroke()
}

func (p pen) trace(points []float64) {
	for i := 0; i < len(points); i += 2 {
		p.LineTo(points[i], points[i+1])
	}
}

func (p pen) heart(c paint, x, y, radius float64) {
	p.MoveTo(x, y+radius)
	p.CubicTo(x-2*radius, y-0.3*radius, x-0.6*radius, y-1.5*radius, x, y-0.45*radius)
	p.CubicTo(x+0.6*radius, y-1.5*radius, x+2*radius, y-0.3*radius, x, y+radius)
	p.fill(c)
}

// star has four points, as a glint does.
func (p pen) star(c paint, x, y, radius float64) {
	waist := radius / 3.5
	p.polygon(c, x, y-radius, x+waist, y-waist, x+radius, y, x+waist, y+waist,
		x, y+radius, x-waist, y+waist, x-radius, y, x-waist, y-waist)
}

// at draws with the origin moved and turned clockwise.
func (p pen) at(x, y, angle float64, draw func()) {
	p.Push()
	defer p.Pop()
	p.Translate(x, y)
	p.Rotate(angle)
	draw()
}

// backdrop covers the top of the picture with scenery as wide as it is.
func (p pen) backdrop(scenery pen) {
	copy(p.Image().(*image.RGBA).Pix, scenery.Image().(*image.RGBA).Pix)
}

// snore floats a Z up from a sleeper.
func (p pen) snore(x, y, seconds float64) {
	_, rise := math.Modf(seconds)
	size := 2 + 3*rise
	x, y = x+8*rise, y-12*rise
	p.line(white, 2, x-size, y-size, x+size, y-size, x-size, y+size, x+size, y+size)
}

// swing goes between -1 and 1, so many times a second.
func swing(seconds, perSecond float64) float64 { return math.Sin(2 * math.Pi * perSecond * seconds) }
