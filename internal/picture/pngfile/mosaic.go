package pngfile

import (
	"image"
	"image/color"
)

// Mosaic is a picture made of square tiles, many of them alike. Round them is the palette's first colour.
type Mosaic struct {
	Size image.Point
	// Palette has up to 256 opaque colours.
	Palette color.Palette
	// Origin is the top left of the first tile.
	Origin image.Point
	// Side is that of a tile, in pixels.
	Side int
	// Tiles has the pixels of each kind of tile, row after row.
	Tiles [][]uint8
	// Rows says which of the Tiles is in each place. They are all of one length.
	Rows [][]int
}

// Image lays the tiles.
func (m Mosaic) Image() *image.Paletted {
	picture := image.NewPaletted(image.Rectangle{Max: m.Size}, m.Palette)
	for row, tiles := range m.Rows {
		for y := range m.Side {
			line := picture.Pix[picture.PixOffset(m.Origin.X, m.Origin.Y+row*m.Side+y):]
			for column, tile := range tiles {
				copy(line[column*m.Side:], m.Tiles[tile][y*m.Side:][:m.Side])
			}
		}
	}
	return picture
}
