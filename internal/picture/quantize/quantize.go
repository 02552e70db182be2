// Package quantize maps colours onto a palette.
package quantize

import (
	"encoding/binary"
	"image/color"
	"math"
)

const (
	cacheBits = 14
	// The space of all colours is cut into cubes of this side.
	cubeSide   = 16
	cubesAlong = 256 / cubeSide
)

// Quantizer finds the nearest colour of a palette. A drawing repeats its colours, so most
// answers come from a cache. The rest are looked for among a few candidates.
type Quantizer struct {
	// Colors is the palette.
	Colors []color.RGBA
	// cache holds pixels, each with its answer in place of its alpha.
	cache [1 << cacheBits]uint32
	// candidates lists, for each cube that has been visited, the colours that may be nearest to some part of it.
	candidates [cubesAlong][cubesAlong][cubesAlong][]uint8
}

// New returns a Quantizer for a palette of 1 to 256 colours.
func New(palette color.Palette) *Quantizer {
	q := &Quantizer{}
	for _, c := range palette {
		q.Colors = append(q.Colors, color.RGBAModel.Convert(c).(color.RGBA))
	}
	q.remember(&q.cache[0], 0) // An empty slot looks like black, which belongs in the first.
	return q
}

// Map finds the index for each pixel, which is four bytes as in an [image.RGBA].
func (q *Quantizer) Map(indexes, pixels []uint8) {
	const rgb, scatter = 0xffffff, 2654435761
	for i := range indexes {
		pixel := binary.LittleEndian.Uint32(pixels[4*i:4*i+4]) & rgb
		slot := &q.cache[pixel*scatter>>(32-cacheBits)]
		if *slot&rgb != pixel {
			q.remember(slot, pixel)
		}
		indexes[i] = uint8(*slot >> 24)
	}
}

func (q *Quantizer) remember(slot *uint32, pixel uint32) {
	wanted := color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16)}
	candidates := &q.candidates[wanted.R/cubeSide][wanted.G/cubeSide][wanted.B/cubeSide]
	if *candidates == nil {
		*candidates = q.nearCubeOf(wanted)
	}
	least := math.MaxInt
	for _, index := range *candidates {
		if distance := squaredDistance(q.Colors[index], wanted); distance < least {
			*slot, least = pixel|uint32(index)<<24, distance
		}
	}
}

// nearCubeOf leaves out the colours that are further from the cube's middle than
// the nearest one is, by more than the cube's diagonal. Nowhere in it can they win.
func (q *Quantizer) nearCubeOf(c color.RGBA) (indexes []uint8) {
	middleOf := func(level uint8) uint8 { return level/cubeSide*cubeSide + cubeSide/2 }
	middle, least := color.RGBA{R: middleOf(c.R), G: middleOf(c.G), B: middleOf(c.B)}, math.MaxInt
	for _, other := range q.Colors {
		least = min(least, squaredDistance(other, middle))
	}
	reach := math.Sqrt(float64(least)) + math.Sqrt(3)*cubeSide
	for index, other := range q.Colors {
		if squaredDistance(other, middle) <= int(reach*reach)+1 {
			indexes = append(indexes, uint8(index))
		}
	}
	return indexes
}

func squaredDistance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}
