package art

import (
	"math"

	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// Icons are 128 pixels square and seen at about 22, so each has one bold
// outline of its own. They stand on grass, which makes them alike on any theme.

// grass is the colour of 🟩, which fills the rest of the field: a message has no room for 99 icons.
const grass paint = 0x78b159

func tile(p sketch.Pen, c paint) { p.Rect(c, 0, 0, 128, 128, 14) }

// outlined is a polygon with a dark edge.
func outlined(p sketch.Pen, c paint, corners ...float64) {
	p.Line(ink, 11, append(corners, corners[:2]...)...)
	p.Polygon(c, corners...)
}

func outlinedDisc(p sketch.Pen, c paint, x, y, radius float64) {
	p.Disc(ink, x, y, radius+5.5)
	p.Disc(c, x, y, radius)
}

// Tuft is ground with a few blades of grass.
func Tuft(p sketch.Pen) {
	tile(p, grass)
	p.Line(turfShadow.Shaded(), 7, 28, 68, 38, 92, 44, 60, 50, 92, 62, 70)
	p.Line(lightTurf, 7, 78, 32, 86, 50, 96, 28)
}

// Wall is three courses of brick.
func Wall(p sketch.Pen) {
	mortar := tweed.Mix(ink, 0.6)
	tile(p, mortar)
	for course, joints := range [][]float64{{0, 61, 122}, {0, 30, 92, 122}, {0, 61, 122}} {
		for i, left := range joints[:len(joints)-1] {
			p.Rect(tweed.Mix(brick, 0.25*float64((course+i)%2)), left+6, 6+40.5*float64(course), joints[i+1]-left-6, 35, 6)
		}
	}
}

// Diamond is a cut stone on a dark tile, to be found at a glance.
func Diamond(p sketch.Pen) {
	tile(p, night)
	p.Polygon(diamondBlue, 34, 20, 94, 20, 122, 52, 64, 118, 6, 52)
	p.Polygon(white, 48, 20, 80, 20, 90, 52, 38, 52)
	p.Polygon(diamondBlue.Mix(royalBlue, 0.55), 90, 52, 122, 52, 64, 118)
	p.Polygon(diamondBlue.Mix(royalBlue, 0.3), 6, 52, 38, 52, 64, 118)
}

// Coin is small and round.
func Coin(p sketch.Pen) {
	tile(p, grass)
	p.Disc(tweed.Mix(ink, 0.4), 64, 64, 37)
	p.Disc(gold, 64, 64, 31)
	p.Star(white, 64, 64, 22)
}

// Snowflake is white, with a blue edge.
func Snowflake(p sketch.Pen) {
	tile(p, grass)
	p.At(64, 64, 0, func() {
		flake(p, mortarboard, 48, 23)
		flake(p, white, 48, 11)
	})
}

// Arrow draws a chevron that points right, turned clockwise by some quarters.
func Arrow(quarters int) func(sketch.Pen) {
	return func(p sketch.Pen) {
		tile(p, grass)
		p.At(64, 64, float64(quarters)*math.Pi/2, func() {
			p.Line(ink, 27, -34, -28, -4, 0, -34, 28)
			p.Line(white, 16, -34, -28, -4, 0, -34, 28)
		})
	}
}
