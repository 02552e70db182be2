package film

import (
	"image/color"
	"math"
	"slices"
)

// paint is an opaque colour, written 0xRRGGBB. As a constant it costs nothing at start-up.
type paint uint32

const (
	white paint = 0xffffff
	ink   paint = 0x1e2433
	gold  paint = 0xffc93c
	rose  paint = 0xff5d7d
	skin  paint = 0xffd2a8
)

// RGBA implements [color.Color].
func (p paint) RGBA() (r, g, b, a uint32) {
	return color.RGBA{R: uint8(p >> 16), G: uint8(p >> 8), B: uint8(p), A: 0xff}.RGBA()
}

// mix goes part of the way from p to other.
func (p paint) mix(other paint, part float64) (mixed paint) {
	for shift := 0; shift < 24; shift += 8 {
		mixed |= paint(math.Round(lerp(float64(p>>shift&0xff), float64(other>>shift&0xff), part))) << shift
	}
	return mixed
}

func (p paint) shaded() paint { return p.mix(ink, 0.25) }

func lerp(from, to, part float64) float64 { return from + (to-from)*part }

// blends lists the colours along the smooth edges of each paint on a ground, in that many steps.
func blends(ground paint, steps int, paints ...paint) color.Palette {
	palette := color.Palette{ground}
	for _, p := range paints {
		for step := range steps {
			palette = append(palette, p.mix(ground, float64(step)/float64(steps)))
		}
	}
	return palette
}

// merged joins palettes, with each colour once.
func merged(palettes ...color.Palette) (all color.Palette) {
	for _, c := range slices.Concat(palettes...) {
		if !slices.Contains(all, c) {
			all = append(all, c)
		}
	}
	return all
}
