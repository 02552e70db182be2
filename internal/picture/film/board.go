package film

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/color/palette"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

// narrowestPicture leaves room for a caption.
const narrowestPicture = 440

// boardArtist films a game from the scene in its view.
type boardArtist struct {
	definition *arcade.Definition
	bounds     image.Point
	colors     color.Palette
	// shown is the board in the frame before.
	shown *image.Paletted
	// redrawn tells which rows of pixels the latest board changed.
	redrawn []bool
}

// newBoardArtist takes its colours from the last scene, which has the most on it.
func newBoardArtist(definition *arcade.Definition, last render.Scene) (artist, error) {
	board, err := render.Image(last)
	if err != nil {
		return nil, err
	}
	// The standard colours are for any that only an earlier scene has.
	var standard color.Palette
	for shades := range slices.Chunk(palette.WebSafe, 2) {
		standard = append(standard, shades[0])
	}
	colors := sketch.Merged(board.Palette, standard)
	return &boardArtist{
		definition: definition,
		bounds:     image.Pt(max(board.Rect.Dx(), narrowestPicture), board.Rect.Dy()),
		redrawn:    make([]bool, board.Rect.Dy()),
		colors:     colors[:min(len(colors), 255-len(captionPalette()))],
	}, nil
}

func (a *boardArtist) Size() image.Point      { return a.bounds }
func (a *boardArtist) Palette() color.Palette { return a.colors }

func (a *boardArtist) draw(picture *image.RGBA, now moment) (arcade.Caption, error) {
	scene := a.definition.View(now.State).Scene
	if scene == nil {
		return arcade.Caption{}, nil
	}
	board, err := render.Image(*scene)
	if err == nil {
		a.centre(picture, board)
	}
	return arcade.Caption{}, err
}

// centre copies a board's new rows to the middle of the picture, and pads them with
// its own backdrop. It looks colours up in a table, which image/draw does not.
func (a *boardArtist) centre(picture *image.RGBA, board *image.Paletted) {
	var pixels [256]uint32
	for i, c := range board.Palette {
		r, g, b, _ := c.RGBA()
		pixels[i] = r>>8 | g>>8<<8 | b>>8<<16 | 0xff<<24
	}
	isNew, indexes := newRows(a.shown, board), make([]uint8, a.bounds.X)
	for y := range min(a.bounds.Y, board.Rect.Dy()) {
		if a.redrawn[y] = isNew(y); !a.redrawn[y] {
			continue
		}
		copy(indexes[max(a.bounds.X-board.Stride, 0)/2:], rowOf(board, y))
		row := picture.Pix[y*picture.Stride:]
		for x, index := range indexes {
			binary.LittleEndian.PutUint32(row[4*x:4*x+4], pixels[index])
		}
	}
	a.shown = board
}

// newRows tells which rows of a board may look different from the board before, if there is one.
func newRows(before, board *image.Paletted) func(y int) bool {
	if before == nil || before.Rect != board.Rect {
		return func(int) bool { return true }
	}
	var recoloured []uint8
	for index, c := range before.Palette[:min(len(before.Palette), len(board.Palette))] {
		if c != board.Palette[index] {
			recoloured = append(recoloured, uint8(index))
		}
	}
	return func(y int) bool {
		row := rowOf(board, y)
		return !bytes.Equal(row, rowOf(before, y)) || slices.ContainsFunc(recoloured, func(index uint8) bool { return bytes.IndexByte(row, index) >= 0 })
	}
}

func rowOf(board *image.Paletted, y int) []uint8 { return board.Pix[y*board.Stride:][:board.Stride] }
