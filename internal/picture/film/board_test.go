package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/render"
)

func TestEveryFrameOfABoardIsItsWholePicture(t *testing.T) {
	run := newRun(t, "tictactoe", 0)
	run.game = tictactoe.Game{Width: 5, Height: 4, Win: 4}
	run = run.atRandom(t, 20)
	decoded, err := gif.DecodeAll(bytes.NewReader(run.film(t, MaxBytes)))
	check(t, err)
	if len(decoded.Image) != len(run.turns)+1 {
		t.Fatalf("%d moves have %d frames", len(run.turns), len(decoded.Image))
	}
	seen, colors := image.NewRGBA(decoded.Image[0].Rect), decoded.Image[0].Palette[:255]
	for played, frame := range decoded.Image {
		draw.Draw(seen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		state, err := games.Replay(run.game, run.seed, run.turns[:played])
		check(t, err)
		board, err := render.Image(*run.definition.View(state).Scene)
		check(t, err)
		for i, c := range board.Palette {
			board.Palette[i] = colors.Convert(c)
		}
		want := image.NewRGBA(board.Rect)
		if draw.Draw(want, want.Rect, board, image.Point{}, draw.Src); !bytes.HasPrefix(seen.Pix, want.Pix) {
			t.Errorf("after %d moves the film shows another board", played)
		}
	}
}

func TestARowIsNewIfOnlyItsColourIs(t *testing.T) {
	board := func(second color.Color) *image.Paletted {
		return &image.Paletted{Pix: []uint8{0, 1}, Stride: 1, Rect: image.Rect(0, 0, 1, 2), Palette: color.Palette{color.Black, second}}
	}
	if isNew := newRows(board(color.White), board(felt)); isNew(0) || !isNew(1) {
		t.Errorf("the black row is new: %v; the recoloured one: %v", isNew(0), isNew(1))
	}
}
