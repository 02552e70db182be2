// Package quantize maps colours onto a palette.
package quantize

import (
	"image/color"
	"math"
)

const cacheBits = 15

// Quantizer finds the nearest colour of a palette. A drawing has few colours
// and repeats them, so nearly every answer comes from the cache.
type Quantizer struct {
	// Colors is the palette.
	Colors []color.RGBA
	cache  [1 << cacheBits]struct {
		pixel uint32
		index uint8
	}
}

// New returns a Quantizer for a palette of up to 256 colours.
func New(palette color.Palette) *Quantizer {
	q := &Quantizer{}
	for _, c := range palette {
		q.Colors = append(q.Colors, color.RGBAModel.Convert(c).(color.RGBA))
	}
	return q
}

// Index takes a pixel with red in its lowest byte.
func (q *Quantizer) Index(pixel uint32) uint8 {
	const opaque, scatter = 0xff000000, 2654435761
	pixel |= opaque // so that no pixel matches an empty slot
	slot := &q.cache[pixel*scatter>>(32-cacheBits)]
	if slot.pixel != pixel {
		slot.pixel, slot.index = pixel, q.nearest(uint8(pixel), uint8(pixel>>8), uint8(pixel>>16))
	}
	return slot.index
}

func (q *Quantizer) nearest(r, g, b uint8) uint8 {
	best, least := 0, math.MaxInt
	for i, c := range q.Colors {
		dr, dg, db := int(c.R)-int(r), int(c.G)-int(g), int(c.B)-int(b)
		if distance := dr*dr + dg*dg + db*db; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
