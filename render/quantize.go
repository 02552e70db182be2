package render

import (
	"image/color"
	"math"
)

const quantizerBits = 15

// quantizer finds the nearest colour of a palette. A drawing has few colours
// and repeats them, so nearly every answer comes from the cache.
type quantizer struct {
	colors []color.RGBA
	cache  [1 << quantizerBits]struct {
		pixel uint32
		index uint8
	}
}

func newQuantizer(palette color.Palette) *quantizer {
	q := &quantizer{}
	for _, c := range palette {
		q.colors = append(q.colors, color.RGBAModel.Convert(c).(color.RGBA))
	}
	return q
}

// index takes a pixel with red in its lowest byte.
func (q *quantizer) index(pixel uint32) uint8 {
	const opaque, scatter = 0xff000000, 2654435761
	pixel |= opaque // so that no pixel matches an empty slot
	slot := &q.cache[pixel*scatter>>(32-quantizerBits)]
	if slot.pixel != pixel {
		slot.pixel, slot.index = pixel, q.nearest(uint8(pixel), uint8(pixel>>8), uint8(pixel>>16))
	}
	return slot.index
}

func (q *quantizer) nearest(r, g, b uint8) uint8 {
	best, least := 0, math.MaxInt
	for i, c := range q.colors {
		dr, dg, db := int(c.R)-int(r), int(c.G)-int(g), int(c.B)-int(b)
		if distance := dr*dr + dg*dg + db*db; distance < least {
			best, least = i, distance
		}
	}
	return uint8(best)
}
