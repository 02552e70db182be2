package film

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"slices"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/render"
)

// narrowestBoard leaves room for a caption.
const narrowestBoard = 440

// boardArtist films a game from the scene in its view.
type boardArtist struct {
	kind   *arcade.Definition
	bounds image.Point
	colors color.Palette
}

// newBoardArtist takes its colours from the last scene, which has the most on it.
func newBoardArtist(kind *arcade.Definition, last render.Scene) (artist, error) {
	board, err := render.Image(last)
	if err != nil {
		return nil, err
	}
	// The standard colours stand in for any that only an earlier scene has.
	var standard color.Palette
	for shades := range slices.Chunk(palette.WebSafe, 2) {
		standard = append(standard, shades[0])
	}
	colors := merged(board.Palette, standard)
	return boardArtist{
		kind:   kind,
		bounds: image.Pt(max(board.Rect.Dx(), narrowestBoard), board.Rect.Dy()),
		colors: colors[:min(len(colors), 255-len(captionPalette()))],
	}, nil
}

func (a boardArtist) size() image.Point      { return a.bounds }
func (a boardArtist) palette() color.Palette { return a.colors }

func (a boardArtist) draw(canvas *gg.Context, s shot) (caption, error) {
	view := a.kind.View(s.state)
	if view.Scene == nil {
		return viewCaption(view, s.position), nil
	}
	board, err := render.Image(*view.Scene)
	if err != nil {
		return caption{}, err
	}
	a.centre(canvas.Image().(*image.RGBA), board)
	return viewCaption(view, s.position), nil
}

// centre copies a board to the middle of the picture, and pads it with its own
// backdrop. It looks colours up in a table, which image/draw does not.
func (a boardArtist) centre(picture *image.RGBA, board *image.Paletted) {
	var pixels [256]uint32
	for i, c := range board.Palette {
		r, g, b, _ := c.RGBA()
		pixels[i] = r>>8 | g>>8<<8 | b>>8<<16 | 0xff<<24
	}
	indexes := make([]uint8, a.bounds.X)
	for y := range min(a.bounds.Y, board.Rect.Dy()) {
		copy(indexes[max(a.bounds.X-board.Stride, 0)/2:], board.Pix[y*board.Stride:][:board.Stride])
		row := picture.Pix[y*picture.Stride:]
		for x, index := range indexes {
			binary.LittleEndian.PutUint32(row[4*x:], pixels[index])
		}
	}
}

// viewCaption gives the view's note, and how the game or the series stands.
func viewCaption(view arcade.View, at position) caption {
	words := caption{left: cmp.Or(view.Note.String(), view.Title.String())}
	if at.round.Number > 1 || at.round.Outcome().Over && !at.outcome.Over {
		words.right = fmt.Sprintf("Round %d · %d–%d", at.round.Number, at.wins[0], at.wins[1])
	}
	switch {
	case !at.outcome.Over:
	case len(view.Sides) < 2:
		words.right = "The end"
	case !at.outcome.Won:
		words.right = "A draw"
	case at.round.Number > 1:
		winner := at.outcome.Winner
		words.right = fmt.Sprintf("Player %d wins %d–%d", winner+1, at.wins[winner], at.wins[winner.Other()])
	default:
		words.right = fmt.Sprintf("Player %d wins", at.outcome.Winner+1)
	}
	return words
}
