package art

import (
	"math"

	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// Professor has the only bright tile on the field.
func Professor(p sketch.Pen) {
	tile(p, gold)
	outlinedDisc(p, white, 26, 74, 12)
	outlinedDisc(p, white, 102, 74, 12)
	outlinedDisc(p, skin, 64, 78, 39)
	for _, x := range []float64{46, 82} {
		outlinedDisc(p, white, x, 76, 12)
		p.Disc(ink, x, 77, 5.5)
	}
	p.Oval(white, 53, 102, 14, 7)
	p.Oval(white, 75, 102, 14, 7)
	outlined(p, mortarboard, 64, 10, 118, 30, 64, 50, 10, 30)
	p.Line(rose, 7, 64, 30, 108, 36, 110, 56)
}

// Happy is the professor with the last diamond.
func Happy(p sketch.Pen) {
	Professor(p)
	p.Oval(ink, 64, 108, 15, 11)
	p.Star(white, 18, 108, 19)
	p.Star(white, 110, 108, 19)
}

// Caught is a burst, with crosses for eyes.
func Caught(p sketch.Pen) {
	tile(p, ink)
	var spikes []float64
	for i := range 20 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 10)
		radius := float64(64 - 24*(i%2))
		spikes = append(spikes, 64+radius*cos, 64+radius*sin)
	}
	p.Polygon(gold, spikes...)
	for _, x := range []float64{46, 82} {
		p.Line(ink, 8, x-10, 46, x+10, 66)
		p.Line(ink, 8, x+10, 46, x-10, 66)
	}
	p.Oval(ink, 64, 86, 12, 9)
}

// Chaser is round, with two horns.
func Chaser(p sketch.Pen) {
	tile(p, grass)
	outlined(p, white, 22, 56, 14, 10, 52, 36)
	outlined(p, white, 106, 56, 114, 10, 76, 36)
	outlinedDisc(p, chaserRed.Mix(ink, 0.2), 64, 75, 45)
	glare(p, 68)
	p.Rect(ink, 38, 90, 52, 18, 8)
	p.Polygon(white, 42, 90, 58, 90, 50, 106)
	p.Polygon(white, 70, 90, 86, 90, 78, 106)
}

// Interceptor is all points, with one eye.
func Interceptor(p sketch.Pen) {
	tile(p, grass)
	outlined(p, slyPurple.Mix(night, 0.3), 64, 8, 78, 34, 120, 34, 98, 76, 64, 120, 30, 76, 8, 34, 50, 34)
	outlinedDisc(p, white, 64, 62, 19)
	p.Oval(ink, 64, 62, 8, 14)
	p.Line(white, 6, 54, 94, 64, 100, 74, 94)
}

// Guard is a square helmet with a slit.
func Guard(p sketch.Pen) {
	tile(p, grass)
	outlined(p, steel, 32, 14, 96, 14, 110, 30, 110, 114, 18, 114, 18, 30)
	p.Polygon(silver, 32, 14, 64, 14, 64, 114, 18, 114, 18, 30)
	p.Rect(ink, 24, 44, 80, 30, 6)
	p.Rect(ink, 54, 60, 20, 54, 0)
	p.Disc(gold, 44, 59, 9)
	p.Disc(gold, 84, 59, 9)
}

// Ghost is a sheet with a ragged hem.
func Ghost(p sketch.Pen) {
	tile(p, grass)
	p.Disc(ink, 64, 54, 47.5)
	outlined(p, white, 22, 54, 106, 54, 106, 116, 85, 100, 64, 116, 43, 100, 22, 116)
	p.Disc(white, 64, 54, 42)
	p.Oval(ink, 47, 52, 9, 14)
	p.Oval(ink, 81, 52, 9, 14)
	p.Oval(ink, 64, 82, 9, 8)
}

// Frozen is any goblin in a block of ice.
func Frozen(p sketch.Pen) {
	tile(p, grass)
	outlined(p, diamondBlue, 14, 14, 114, 14, 114, 114, 14, 114)
	p.Polygon(royalBlue, 30, 28, 52, 46, 76, 46, 98, 28, 100, 82, 82, 106, 46, 106, 28, 82)
	glare(p, 72)
	p.Line(white, 7, 22, 104, 22, 88)
}

// glare is a pair of angry eyes.
func glare(p sketch.Pen, y float64) {
	for _, side := range []float64{-1, 1} {
		p.Polygon(white, 64+5*side, y-4, 64+32*side, y-16, 64+30*side, y+12, 64+7*side, y+12)
		p.Disc(ink, 64+16*side, y+4, 6.5)
	}
}
