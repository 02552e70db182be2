// Package sketch has the colours and the shapes that replays are drawn with.
package sketch

import (
	"image"
	"math"

	"github.com/fogleman/gg"
)

// Pen draws the filled shapes that sprites are made of.
type Pen struct{ *gg.Context }

// On returns a pen that draws on a picture.
func On(picture *image.RGBA) Pen { return Pen{gg.NewContextForRGBA(picture)} }

// New returns a pen with an empty picture of its own.
func New(width, height int) Pen { return Pen{gg.NewContext(width, height)} }

// FillWith fills the path that has been traced.
func (p Pen) FillWith(c Paint) {
	p.SetColor(c)
	p.Fill()
}

// Oval is centred on x and y.
func (p Pen) Oval(c Paint, x, y, radiusX, radiusY float64) {
	p.DrawEllipse(x, y, radiusX, radiusY)
	p.FillWith(c)
}

// Disc is centred on x and y.
func (p Pen) Disc(c Paint, x, y, radius float64) { p.Oval(c, x, y, radius, radius) }

// Rect has square corners if rounding is 0.
func (p Pen) Rect(c Paint, left, top, width, height, rounding float64) {
	if rounding == 0 {
		p.DrawRectangle(left, top, width, height)
	} else {
		p.DrawRoundedRectangle(left, top, width, height, rounding)
	}
	p.FillWith(c)
}

// Polygon takes the x and y of each corner in turn.
func (p Pen) Polygon(c Paint, corners ...float64) {
	p.trace(corners)
	p.FillWith(c)
}

// Line takes the x and y of each joint in turn.
func (p Pen) Line(c Paint, width float64, joints ...float64) {
	p.trace(joints)
	p.SetColor(c)
	p.SetLineWidth(width)
	p.Stroke()
}

func (p Pen) trace(points []float64) {
	for i := 0; i < len(points); i += 2 {
		p.LineTo(points[i], points[i+1])
	}
}

// Heart is centred on x and y.
func (p Pen) Heart(c Paint, x, y, radius float64) {
	p.MoveTo(x, y+radius)
	p.CubicTo(x-2*radius, y-0.3*radius, x-0.6*radius, y-1.5*radius, x, y-0.45*radius)
	p.CubicTo(x+0.6*radius, y-1.5*radius, x+2*radius, y-0.3*radius, x, y+radius)
	p.FillWith(c)
}

// Star has four points, as a glint does.
func (p Pen) Star(c Paint, x, y, radius float64) {
	waist := radius / 3.5
	p.Polygon(c, x, y-radius, x+waist, y-waist, x+radius, y, x+waist, y+waist,
		x, y+radius, x-waist, y+waist, x-radius, y, x-waist, y-waist)
}

// At draws with the origin moved and turned clockwise.
func (p Pen) At(x, y, angle float64, draw func()) {
	p.Push()
	defer p.Pop()
	p.Translate(x, y)
	p.Rotate(angle)
	draw()
}

// Backdrop covers the picture with scenery of the same size.
func (p Pen) Backdrop(scenery Pen) {
	copy(p.Image().(*image.RGBA).Pix, scenery.Image().(*image.RGBA).Pix)
}

// Snore floats a Z up from a sleeper.
func (p Pen) Snore(x, y, seconds float64) {
	_, rise := math.Modf(seconds)
	size := 2 + 3*rise
	x, y = x+8*rise, y-12*rise
	p.Line(White, 2, x-size, y-size, x+size, y-size, x-size, y+size, x+size, y+size)
}

// SeeStars circles a dazed head with stars.
func (p Pen) SeeStars(x, y, seconds float64) {
	for i := range 3 {
		sin, cos := math.Sincos(5*seconds + float64(i)*2*math.Pi/3)
		p.Star(Gold, x+15*cos, y+5*sin, 6)
	}
}

// Swing goes between -1 and 1, so many times a second.
func Swing(seconds, perSecond float64) float64 { return math.Sin(2 * math.Pi * perSecond * seconds) }
