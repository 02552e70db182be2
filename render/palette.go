package render

import (
	"errors"
	"image/color"
	"slices"
)

// shades is the number of steps from one colour to another along a smooth edge.
const shades = 8

// blend is one colour painted over another. It takes a run of shades in a palette.
type blend struct{ under, over color.RGBA }

// blends is the blends of a picture, in the order of its palette. With a
// palette a pixel is one byte, not four, and compresses that much faster.
type blends []blend

// firstIndex returns where b's shades start in the palette, and adds them if need be.
func (bs *blends) firstIndex(b blend) uint8 {
	i := slices.Index(*bs, b)
	if i < 0 {
		i, *bs = len(*bs), append(*bs, b)
	}
	return uint8(i * shades)
}

func (bs blends) palette() (color.Palette, error) {
	if len(bs)*shades > 256 {
		return nil, errors.New("cannot draw the scene: its sprites have more colours than a palette holds")
	}
	palette := make(color.Palette, 0, len(bs)*shades)
	for _, b := range bs {
		for shade := range shades {
			mix := func(under, over uint8) uint8 {
				return uint8((int(under)*(shades-1-shade) + int(over)*shade) / (shades - 1))
			}
			palette = append(palette, color.NRGBA{mix(b.under.R, b.over.R), mix(b.under.G, b.over.G), mix(b.under.B, b.over.B), 0xff})
		}
	}
	return palette, nil
}
