package quantize

import (
	"encoding/binary"
	"image/color"
	"math/rand/v2"
	"testing"
)

func TestEveryPixelGetsItsNearestColour(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	colorOf := func(pixel uint32) color.RGBA {
		return color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16), A: 0xff}
	}
	for _, size := range []int{1, 7, 256} {
		palette := make(color.Palette, size)
		for i := range palette {
			palette[i] = colorOf(chance.Uint32())
		}
		q, pixels := New(palette), []uint32{0, 0xffffffff}
		for range 5000 {
			pixels = append(pixels, chance.Uint32(), pixels[chance.IntN(len(pixels))])
		}
		for _, pixel := range pixels {
			var index [1]uint8
			q.Map(index[:], binary.LittleEndian.AppendUint32(nil, pixel))
			if got, want := int(index[0]), palette.Index(colorOf(pixel)); got != want {
				t.Fatalf("of %d colours, %06x got %v and not %v", size, pixel, palette[got], palette[want])
			}
		}
	}
}
