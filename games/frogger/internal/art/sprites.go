package art

import (
	"math"

	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// pen draws the sprites about the origin, to fit a square of 40 pixels.
type pen struct{ sketch.Pen }

// Short names, for the many lines that use them.
type paint = sketch.Paint

const white, ink, gold, rose, skin = sketch.White, sketch.Ink, sketch.Gold, sketch.Rose, sketch.Skin

const (
	frogGreen paint = 0x5fd35a
	frogDark  paint = 0x2f9a48
	glass     paint = 0xbfe8ff
	chestnut  paint = 0x7a4526
	royalBlue paint = 0x4a72e8
)

// frog faces up. Leap goes from 0, sitting, to 1, at the top of a hop.
func (p pen) frog(leap, seconds float64) {
	p.Scale(1 + 0.25*leap)
	for _, side := range []float64{-1, 1} {
		footX, footY := side*sketch.Lerp(13, 8, leap), sketch.Lerp(13, 23, leap)
		p.Line(frogDark, 5, side*5, 8, side*sketch.Lerp(15, 10, leap), sketch.Lerp(4, 14, leap), footX, footY)
		p.Oval(frogGreen, footX+side, footY+1, 4, 2.8)
		handX, handY := side*sketch.Lerp(14, 11, leap), sketch.Lerp(-7, -15, leap)
		p.Line(frogDark, 3.5, side*6, -2, handX, handY)
		p.Disc(frogGreen, handX, handY, 2.6)
	}
	p.Oval(frogGreen, 0, 1, 10.5+0.7*sketch.Swing(seconds, 1), 12.5)
	p.Disc(frogDark, -3.5, 6, 1.9)
	p.Disc(frogDark, 4, 4, 1.5)
	p.Disc(frogDark, 1.5, 9.5, 1.3)
	blinking := math.Mod(seconds, 3) > 2.8
	for _, side := range []float64{-1, 1} {
		p.Disc(frogGreen, side*6, -9, 5.8)
		p.Disc(rose, side*7, -1.5, 1.7)
		if blinking {
			p.Line(ink, 1.5, side*3, -9.5, side*9, -9.5)
			continue
		}
		p.Disc(white, side*6, -9.5, 4.3)
		p.Disc(ink, side*5.6, -10.5, 2.3)
	}
	p.Line(ink, 1.2, -3.5, -2.5, -1.5, -0.8, 1.5, -0.8, 3.5, -2.5)
}

// dazedFrog has met a truck.
func (p pen) dazedFrog(seconds float64) {
	for _, side := range []float64{-1, 1} {
		p.Line(frogDark, 4, side*18, -10, -side*18, 12)
	}
	p.Oval(frogGreen, 0, 1, 15, 10)
	for _, x := range []float64{-6, 6} {
		p.Disc(white, x, -4, 4.5)
		p.Line(ink, 1.5, x-2, -6, x+2, -2)
		p.Line(ink, 1.5, x-2, -2, x+2, -6)
	}
	p.Oval(rose, 2, 6, 2.5, 3.5)
	p.SeeStars(0, -17, seconds)
}

// truck drives to the right, and fills the road from 0 to length.
func (p pen) truck(body paint, length, seconds float64) {
	const cabLength = 19
	cab := length - cabLength - 1
	if load := cab - 3; load > 0 {
		p.Rect(white, 1, -15, load, 23, 3)
		p.Rect(body, 1, -4, load, 6, 0)
	}
	p.Rect(body.Shaded(), 1, 7, length-2, 4, 0)
	p.Polygon(body, cab, -11, cab+12, -11, cab+cabLength, -1, cab+cabLength, 9, cab, 9)
	p.Polygon(glass, cab+4, -8, cab+10.5, -8, cab+15.5, -1, cab+4, -1)
	p.Rect(gold, cab+cabLength-3, 2, 3, 4, 0)
	sin, cos := math.Sincos(9 * seconds)
	for _, x := range []float64{9, cab + 9} {
		p.Disc(ink, x, 12, 5.5)
		p.Line(white, 2, x-2*cos, 12-2*sin, x+2*cos, 12+2*sin)
	}
}

// royal waves.
func (p pen) royal(isPrincess bool, seconds float64) {
	robe, hair := royalBlue, chestnut
	if isPrincess {
		robe = rose
		p.Oval(hair, 0, -3, 10.5, 11)
		p.Polygon(robe, -4, 1, 4, 1, 13, 19, -13, 19)
		p.Rect(white, -13, 17, 26, 3, 1.5)
	} else {
		p.Polygon(rose.Shaded(), -6, 1, 6, 1, 11, 17, -11, 17)
		p.Line(white, 4, -3, 12, -3, 18)
		p.Line(white, 4, 3, 12, 3, 18)
		p.Rect(robe, -6.5, 1, 13, 13, 2)
		p.Rect(gold, -6.5, 9, 13, 2, 0)
	}
	p.Line(robe, 3.5, -5, 4, -10, 10)
	p.Disc(skin, -10, 10, 2.3)
	p.At(5, 4, 0.95+0.4*sketch.Swing(seconds, 2), func() {
		p.Line(robe, 3.5, 0, 0, 0, -11)
		p.Disc(skin, 0, -12, 2.8)
	})
	p.Disc(hair, 0, -7.5, 8.5)
	p.Oval(skin, 0, -5, 7.3, 6.6)
	for _, side := range []float64{-1, 1} {
		p.Disc(ink, side*3, -5.5, 1.3)
		p.Disc(rose, side*5, -2.8, 1.2)
	}
	p.Line(ink, 1, -2, -2.3, 0, -1.3, 2, -2.3)
	p.Polygon(gold, -6.5, -12, -7.5, -21, -3.5, -17, 0, -22.5, 3.5, -17, 7.5, -21, 6.5, -12)
}

func (p pen) flower(petal paint, x, y float64) {
	for i := range 5 {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 5)
		p.Disc(petal, x+2.6*sin, y-2.6*cos, 1.8)
	}
	p.Disc(gold, x, y, 1.6)
}
