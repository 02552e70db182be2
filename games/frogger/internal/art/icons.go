package art

import (
	"math"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

// An icon is seen at 22 pixels, so it has fewer and bolder shapes than a replay's
// sprite. Each brings its own ground, and so looks the same on light and dark.

// Drawing paints one icon.
type Drawing = func(sketch.Pen)

// Ground is what an icon stands on.
type Ground int

// The grounds.
const (
	Road Ground = iota
	Grass
)

const (
	// meadow is close to 🟩, which most of a bank has to be.
	meadow     paint = 0x78b159
	deepGrass  paint = 0x1f4d2e
	truckPaint paint = 0xf2643f
	lampLight  paint = 0xffe27a
	royalNight paint = 0x5b3a9e

	iconScale = float64(render.IconSide) / roadCell
)

// with draws a figure on the ground, in the same square of 40 about the origin as a replay does.
func (g Ground) with(figure func(pen)) Drawing {
	return func(on sketch.Pen) {
		p := pen{on}
		p.Scale(iconScale)
		p.At(roadCell/2, roadCell/2, 0, func() {
			if g == Grass {
				p.Rect(meadow, -20, -20, 40, 40, 4.5)
			} else {
				p.Rect(asphalt, -20, -20, 40, 40, 0)
				p.Rect(stone.Mix(asphalt, 0.6), -9, 18.2, 18, 1.8, 0)
			}
			figure(p)
		})
	}
}

// Bare is the ground with nothing on it but what grows there.
func (g Ground) Bare() Drawing {
	return g.with(func(p pen) {
		if g == Grass {
			p.Scale(1.6)
			p.flower(white, -4, -4)
			p.Line(frogDark, 4, 2, 3, 4.5, 8, 5.5, 2, 6.5, 8, 9, 4)
		}
	})
}

// Frog faces one way.
func (g Ground) Frog(facing games.Move) Drawing {
	return g.with(func(p pen) {
		g.shade(p)
		p.At(0, 0, clockwiseFromUp(facing), p.boldFrog)
	})
}

// Asleep is a frog that has run out of time.
func (g Ground) Asleep() Drawing {
	return g.with(func(p pen) {
		g.shade(p)
		p.Oval(frogGreen, -2, 9, 15, 9)
		for _, x := range []float64{-9, 4} {
			p.Disc(frogGreen, x, 2, 6)
			p.Line(ink, 6, x-3, 2, x+3, 2)
		}
		p.Line(white, 10, 5, -16, 15, -16, 5, -6, 15, -6)
	})
}

// shade keeps a green frog from vanishing on green grass.
func (g Ground) shade(p pen) {
	if g == Grass {
		p.Rect(deepGrass, -20, -20, 40, 40, 4.5)
	}
}

func (p pen) boldFrog() {
	for _, side := range []float64{-1, 1} {
		p.Line(frogGreen, 15, side*6, 11, side*15.5, 7, side*12, 16, side*17, 16.5)
		p.Line(frogGreen, 12, side*8, 0, side*16.5, -3)
	}
	p.Oval(frogGreen, 0, 2, 11.5, 14)
	p.Oval(frogDark, 0, 8, 4, 5)
	for _, side := range []float64{-1, 1} {
		p.Disc(frogGreen, side*7.5, -10.5, 8)
		p.Disc(white, side*7.5, -11, 6.2)
		p.Disc(ink, side*7.2, -13, 3.4)
	}
}

// Fright is a frog in a truck's way.
func Fright() Drawing {
	return Road.with(func(p pen) {
		p.Rect(lampLight, -20, -20, 40, 40, 0)
		p.Oval(ink, 0, 5, 18, 14)
		p.Oval(frogGreen, 0, 5, 16, 12)
		p.Oval(ink, 0, 9, 5, 6)
		for _, x := range []float64{-9, 9} {
			p.Disc(ink, x, -8, 9.5)
			p.Disc(white, x, -8, 7.5)
			p.Disc(ink, x-2, -8, 2.4)
		}
	})
}

// Hit is a frog that has met a truck.
func Hit() Drawing {
	return Road.with(func(p pen) {
		var burst []float64
		for i := range 16 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 8)
			reach := 24 - 10*float64(i%2)
			burst = append(burst, reach*cos, reach*sin)
		}
		p.Polygon(gold, burst...)
		p.Oval(frogDark, 0, 4, 14, 9)
		p.Oval(rose, 2, 10, 3, 4.5)
		for _, x := range []float64{-7, 7} {
			p.Disc(white, x, -3, 7)
			p.Line(ink, 7, x-3, -6, x+3, 0)
			p.Line(ink, 7, x-3, 0, x+3, -6)
		}
	})
}

// Kiss is the frog at the royal.
func Kiss() Drawing {
	return Grass.with(func(p pen) {
		p.Heart(white, 0, 0, 19)
		p.Heart(rose, 0, 0, 15)
	})
}

// Royal is a portrait, since a whole figure would be too small to know.
func Royal(isPrincess bool) Drawing {
	return Grass.with(func(p pen) {
		p.Rect(royalNight, -20, -20, 40, 40, 4.5)
		if isPrincess {
			p.Rect(lampLight, -15, -7, 30, 27, 10)
			p.Oval(rose, 0, 21, 11, 6)
		} else {
			p.Oval(sky, 0, 21, 16, 7)
			p.Oval(chestnut, 0, 1, 12.5, 10)
		}
		p.Oval(skin, 0, 5, 10, 10.5)
		p.Disc(ink, -4.2, 4, 2)
		p.Disc(ink, 4.2, 4, 2)
		p.Line(rose.Shaded(), 5, -3.5, 9.5, 0, 11.2, 3.5, 9.5)
		p.Polygon(gold, -11, -4, -14, -17, -6, -11, 0, -19, 6, -11, 14, -17, 11, -4)
		p.Disc(rose, 0, -8.5, 2.4)
	})
}

// Trailer joins up with its neighbours, to make a truck of any length.
func Trailer() Drawing {
	return Road.with(func(p pen) {
		p.Rect(white, -20, -16, 40, 24, 0)
		p.Rect(truckPaint, -20, -4, 40, 6, 0)
		p.Rect(truckPaint.Shaded(), -20, 7, 40, 4, 0)
		p.wheel(-6)
	})
}

// Cab is the front of a truck, or the whole of a short one.
func Cab() Drawing {
	return Road.with(func(p pen) {
		p.Rect(truckPaint.Shaded(), -20, 7, 38, 4, 0)
		p.Polygon(truckPaint, -17, -14, 3, -14, 11, -3, 19, -1, 19, 9, -17, 9)
		p.Polygon(glass, -9, -11, 1.5, -11, 7.5, -2, -9, -2)
		p.Rect(lampLight, 15, 0, 5, 5, 0)
		p.wheel(4)
	})
}

func (p pen) wheel(x float64) {
	p.Disc(ink, x, 11, 7)
	p.Disc(stone, x, 11, 3)
}

// Beam is road that a truck is about to drive over, with an arrow for the way.
func Beam() Drawing {
	return Road.with(func(p pen) {
		p.Rect(asphalt.Mix(lampLight, 0.3), -20, -12, 40, 25, 0)
		p.Polygon(lampLight, -11, -12, -1, -12, 11, 0.5, -1, 13, -11, 13, 1, 0.5)
	})
}
