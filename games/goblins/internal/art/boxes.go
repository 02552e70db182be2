package art

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// point is a place in the box world: x to the right, y toward the viewer and z up.
type point struct{ x, y, z float64 }

// camera looks down at the origin from in front, in perspective.
type camera struct {
	centre gg.Point
	// scale is the pixels to a unit at the origin, which is distance units away.
	scale, distance float64
}

// The camera looks down at 40°.
const pitchSin, pitchCos = 0.643, 0.766

func (c camera) project(p point) gg.Point {
	zoom := c.scale * c.distance / (c.distance - p.y*pitchCos - p.z*pitchSin)
	return gg.Point{X: c.centre.X + p.x*zoom, Y: c.centre.Y + (p.y*pitchSin-p.z*pitchCos)*zoom}
}

// pose puts a model in the world. Unturned, it faces the viewer.
type pose struct {
	at          point
	turn, scale float64
}

func (o pose) place(p point) point {
	sin, cos := math.Sincos(o.turn)
	return o.placeTurned(p, sin, cos)
}

// placeTurned is given the sine and cosine of the turn, which a face's corners share.
func (o pose) placeTurned(p point, sin, cos float64) point {
	return point{o.at.x + (p.x*cos+p.y*sin)*o.scale, o.at.y + (p.y*cos-p.x*sin)*o.scale, o.at.z + p.z*o.scale}
}

// box stands on the middle of its base.
type box struct {
	paint      paint
	base, size point
	front      []patch
}

// patch is a rectangle on the front of a box, measured from the middle of its bottom edge.
type patch struct {
	paint               paint
	x, z, width, height float64
}

// model is tiers of boxes from the ground up. The camera is above, so a tier never hides a later one.
type model [][]box

// A face takes one of a few shades, which keeps the palette and the file small.
const faceShades = 4

func shaded(p paint, shade int) paint { return p.Mix(ink, 0.13*float64(shade)) }

func shadesOf(paints ...paint) (palette color.Palette) {
	for _, p := range paints {
		for shade := range faceShades {
			palette = append(palette, shaded(p, shade))
		}
	}
	return palette
}

// wallShade lights the world from the front left.
func wallShade(turn float64) int { return 2 - int(math.Round(math.Cos(turn+0.6))) }

// painter draws solids through a camera.
type painter struct {
	sketch.Pen
	camera
}

// face fills a polygon if the camera sees its corners go clockwise, and says whether it did.
func (s painter) face(c paint, o pose, corners ...point) bool {
	sin, cos := math.Sincos(o.turn)
	flat := make([]float64, 0, 12) // enough for any face to stay off the heap
	for _, corner := range corners {
		at := s.project(o.placeTurned(corner, sin, cos))
		flat = append(flat, at.X, at.Y)
	}
	if ax, ay, bx, by := flat[2]-flat[0], flat[3]-flat[1], flat[4]-flat[0], flat[5]-flat[1]; ax*by <= ay*bx {
		return false
	}
	s.Polygon(c, flat...)
	return true
}

func (s painter) model(m model, o pose) {
	for _, tier := range m {
		slices.SortStableFunc(tier, func(a, b box) int { return cmp.Compare(o.place(a.base).y, o.place(b.base).y) })
		for _, b := range tier {
			s.box(b, o)
		}
	}
}

func (s painter) box(b box, o pose) {
	o.at = o.place(b.base)
	x, y, z := b.size.x/2, b.size.y/2, b.size.z
	s.face(b.paint, o, point{-x, -y, z}, point{x, -y, z}, point{x, y, z}, point{-x, y, z})
	for wall := range 4 {
		if s.wall(patch{shaded(b.paint, wallShade(o.turn)), 0, 0, 2 * x, z}, y, o) && wall == 0 {
			for _, p := range b.front {
				s.wall(p, y, o)
			}
		}
		x, y, o.turn = y, x, o.turn+math.Pi/2
	}
}

func (s painter) wall(p patch, y float64, o pose) bool {
	left, right, top := p.x-p.width/2, p.x+p.width/2, p.z+p.height
	return s.face(p.paint, o, point{left, y, top}, point{right, y, top}, point{right, y, p.z}, point{left, y, p.z})
}

// shadow darkens a circle on the ground.
func (s painter) shadow(c paint, at point, radius float64) {
	centre := s.project(point{at.x, at.y, 0})
	across := s.project(point{at.x + radius, at.y, 0}).X - centre.X
	s.Oval(c, centre.X, centre.Y, across, across*pitchSin)
}
