package sketch

import (
	"image/color"
	"math"
	"slices"
)

// Paint is an opaque colour, written 0xRRGGBB. As a constant it costs nothing at start-up.
type Paint uint32

// The colours that every replay shares.
const (
	White Paint = 0xffffff
	Ink   Paint = 0x1e2433
	Gold  Paint = 0xffc93c
	Rose  Paint = 0xff5d7d
	Skin  Paint = 0xffd2a8
)

// RGBA implements [color.Color].
func (p Paint) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: uint8(p >> 16), G: uint8(p >> 8), B: uint8(p), A: 0xff}.RGBA()
}

// Mix goes part of the way from p to other.
func (p Paint) Mix(other Paint, part float64) (mixed Paint) {
	for shift := 0; shift < 24; shift += 8 {
		mixed |= Paint(math.Round(Lerp(float64(p>>shift&0xff), float64(other>>shift&0xff), part))) << shift
	}
	return mixed
}

// Shaded is a little darker.
func (p Paint) Shaded() Paint { return p.Mix(Ink, 0.25) }

// Lerp goes part of the way from one number to another.
func Lerp(from, to, part float64) float64 { return from + (to-from)*part }

// Blends lists the colours along the smooth edges of each paint on a ground, in that many steps.
func Blends(ground Paint, steps int, paints ...Paint) color.Palette {
	palette := color.Palette{ground}
	for _, p := range paints {
		for step := range steps {
			palette = append(palette, p.Mix(ground, float64(step)/float64(steps)))
		}
	}
	return palette
}

// Merged joins palettes, with each colour once.
func Merged(palettes ...color.Palette) (all color.Palette) {
	for _, c := range slices.Concat(palettes...) {
		if !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}
