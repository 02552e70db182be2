package pngfile

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomMosaic(chance *rand.Rand) Mosaic {
	m := Mosaic{Palette: palette.Plan9, Side: []int{1, 3, 8, 41, 96}[chance.IntN(5)], Origin: image.Pt(chance.IntN(5), chance.IntN(3))}
	colours, longestRun := 1<<chance.IntN(9), 1<<chance.IntN(10)
	for range 1 + chance.IntN(5) {
		var tile []uint8
		for len(tile) < m.Side*m.Side {
			tile = append(tile, bytes.Repeat([]uint8{uint8(chance.IntN(colours))}, 1+chance.IntN(longestRun))...)
		}
		m.Tiles = append(m.Tiles, tile[:m.Side*m.Side])
	}
	columns := 1 + chance.IntN(min(900/m.Side, 25))
	m.Rows = make([][]int, 1+chance.IntN(3))
	for row := range m.Rows {
		for range columns {
			m.Rows[row] = append(m.Rows[row], chance.IntN(len(m.Tiles)))
		}
	}
	m.Size = m.Origin.Add(image.Pt(columns*m.Side+chance.IntN(5), len(m.Rows)*m.Side+chance.IntN(3)))
	return m
}

func TestTheStandardDecoderReadsAMosaic(t *testing.T) {
	for seed := range uint64(200) {
		m := randomMosaic(rand.New(rand.NewPCG(seed, 0)))
		decoded, err := png.Decode(bytes.NewReader(m.PNG()))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		got, want := decoded.(*image.Paletted), m.Image()
		if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !slices.Equal(got.Palette, want.Palette) {
			t.Fatalf("seed %d: the file has another picture", seed)
		}
	}
}
