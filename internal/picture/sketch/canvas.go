package sketch

import (
	"image"
	"image/draw"
	"math"
	"math/bits"
	"slices"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/vector"
)

// canvas turns outlines into pixels. A frame has hundreds of small shapes, so it works
// only in the box round each, where a gg.Context goes through every row of the picture.
type canvas struct {
	picture  *image.RGBA
	toPixels gg.Matrix
	// outline is the shape being traced, in pixels.
	outline []gg.Point
	// joints is kept for its memory.
	joints []gg.Point
}

// mask is how much of each pixel in a box is inside an outline.
type mask struct {
	image.Alpha
	rasterizer vector.Rasterizer
}

// masks outlive pens, of which every frame has a new one.
var masks = sync.Pool{New: func() any { return new(mask) }}

// trace adds corners to the outline, and takes the x and y of each in turn.
func (c *canvas) trace(corners ...float64) {
	for i := 0; i < len(corners); i += 2 {
		x, y := c.toPixels.TransformPoint(corners[i], corners[i+1])
		c.outline = append(c.outline, gg.Point{X: x, Y: y})
	}
}

// traceArc takes steps so short that none strays a twentieth of a pixel from the curve.
func (c *canvas) traceArc(x, y, radiusX, radiusY, from, turn float64) {
	pixels := max(radiusX, radiusY, 0) * math.Hypot(c.toPixels.XX, c.toPixels.YX)
	steps := 1 + int(1.6*math.Abs(turn)*math.Sqrt(pixels))
	sin, cos := math.Sincos(from)
	stepSin, stepCos := math.Sincos(turn / float64(steps))
	for range steps + 1 {
		c.trace(x+radiusX*cos, y+radiusY*sin)
		sin, cos = sin*stepCos+cos*stepSin, cos*stepCos-sin*stepSin
	}
}

// stroke paints along the outline, by filling a path up one side of it and back down the other.
func (c *canvas) stroke(paint Paint, width float64) {
	c.joints = append(c.joints[:0], c.outline...)
	for i := len(c.outline) - 2; i > 0; i-- {
		c.joints = append(c.joints, c.outline[i])
	}
	toPixels, radius := c.toPixels, width/2
	c.outline, c.toPixels = c.outline[:0], gg.Identity()
	side := sideOf(c.joints[len(c.joints)-1], c.joints[0])
	for i, joint := range c.joints {
		nextSide := sideOf(joint, c.joints[(i+1)%len(c.joints)])
		switch turn := math.Remainder(nextSide-side, 2*math.Pi); {
		case turn >= 0 || turn < 1e-6-math.Pi: // the outside of a bend, or an end
			c.traceArc(joint.X, joint.Y, radius, radius, side, math.Abs(turn))
		default:
			c.trace(joint.X+radius*math.Cos(side), joint.Y+radius*math.Sin(side), joint.X, joint.Y,
				joint.X+radius*math.Cos(nextSide), joint.Y+radius*math.Sin(nextSide))
		}
		side = nextSide
	}
	c.toPixels = toPixels
	c.fill(paint)
}

// sideOf is the angle that points to the left of the way from one joint to another.
func sideOf(from, to gg.Point) float64 { return math.Atan2(from.X-to.X, to.Y-from.Y) }

// fill paints inside the outline, and clears that for the next shape.
func (c *canvas) fill(paint Paint) {
	outline := c.outline
	c.outline = outline[:0]
	box := boxRound(outline).Intersect(c.picture.Rect)
	if box.Empty() {
		return
	}
	m := masks.Get().(*mask)
	defer masks.Put(m)
	m.cut(outline, box)
	pixel := bits.ReverseBytes32(uint32(paint)<<8 | 0xff)
	for y := range box.Dy() {
		cover(c.picture.Pix[c.picture.PixOffset(box.Min.X, box.Min.Y+y):], m.Pix[y*m.Stride:][:m.Stride], pixel)
	}
}

func (m *mask) cut(outline []gg.Point, box image.Rectangle) {
	width, height := box.Dx(), box.Dy()
	m.rasterizer.Reset(width, height)
	inBox := func(at gg.Point) (x, y float32) {
		return float32(at.X - float64(box.Min.X)), float32(at.Y - float64(box.Min.Y))
	}
	m.rasterizer.MoveTo(inBox(outline[len(outline)-1]))
	for _, corner := range outline {
		m.rasterizer.LineTo(inBox(corner))
	}
	// The rasterizer is quick only onto a mask of its own size.
	m.Alpha = image.Alpha{Pix: slices.Grow(m.Pix[:0], width*height)[:width*height], Stride: width, Rect: m.rasterizer.Bounds()}
	m.rasterizer.DrawOp = draw.Src
	m.rasterizer.Draw(&m.Alpha, m.Rect, image.Opaque, image.Point{})
}

func boxRound(outline []gg.Point) image.Rectangle {
	box := image.Rectangle{Min: image.Pt(math.MaxInt, math.MaxInt)}
	for _, corner := range outline {
		x, y := int(corner.X), int(corner.Y)
		box = image.Rectangle{Min: image.Pt(min(box.Min.X, x), min(box.Min.Y, y)), Max: image.Pt(max(box.Max.X, x+1), max(box.Max.Y, y+1))}
	}
	return box
}
