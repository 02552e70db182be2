package pngfile

import (
	"errors"
	"image/color"
	"slices"
)

// Shades is the number of steps from one colour to another along a smooth edge.
const Shades = 8

// Blend is one colour painted over another. It takes a run of shades in a palette.
type Blend struct{ Under, Over color.RGBA }

// Blends is the blends of a picture, in the order of its palette. With a
// palette a pixel is one byte, not four, and compresses that much faster.
type Blends []Blend

// FirstIndex returns where b's shades start in the palette, and adds them if need be.
func (bs *Blends) FirstIndex(b Blend) uint8 {
	i := slices.Index(*bs, b)
	if i < 0 {
		i, *bs = len(*bs), append(*bs, b)
	}
	return uint8(i * Shades)
}

// Palette lists the shades of every blend.
func (bs Blends) Palette() (color.Palette, error) {
	if len(bs)*Shades > 256 {
		return nil, errors.New("cannot draw the scene: its sprites have more colours than a palette holds")
	}
	palette := make(color.Palette, 0, len(bs)*Shades)
	for _, b := range bs {
		for shade := range Shades {
			mix := func(under, over uint8) uint8 {
				return uint8((int(under)*(Shades-1-shade) + int(over)*shade) / (Shades - 1))
			}
			palette = append(palette, color.NRGBA{mix(b.Under.R, b.Over.R), mix(b.Under.G, b.Over.G), mix(b.Under.B, b.Over.B), 0xff})
		}
	}
	return palette, nil
}
