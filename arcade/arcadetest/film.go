package arcadetest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"io"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/render"
)

// turnsFilmed keeps the film short: a real-time game has a dozen frames a turn.
const turnsFilmed = 6

func checkFilm(definition *arcade.Definition, played match) error {
	var file bytes.Buffer
	turns := turnsFilmed
	if definition.RealTime != nil {
		turns *= played.series.Seats() // Every seat moves in a beat.
	}
	if err := film.Record(&file, definition, played.series, played.seed, played.turns[:min(len(played.turns), turns)]); err != nil {
		return err
	}
	blank, err := isBlank(&file)
	switch {
	case err != nil:
		return err
	case blank:
		return errors.New("the picture is blank")
	case definition.Film != nil:
		return nil
	}
	return checkSpritesShow(definition, played)
}

// isBlank reports whether a film, above its caption, is all one colour from start to end.
func isBlank(file io.Reader) (bool, error) {
	decoded, err := gif.DecodeAll(file)
	if err != nil {
		return false, err
	}
	picture := decoded.Image[0].Rect
	picture.Max.Y -= film.CaptionHeight
	screen, ground := image.NewRGBA(picture), color.RGBAModel.Convert(decoded.Image[0].At(0, 0))
	for _, frame := range decoded.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		for y := range picture.Dy() {
			for x := range picture.Dx() {
				if screen.At(x, y) != ground {
					return false, nil
				}
			}
		}
	}
	return true, nil
}

// checkSpritesShow checks that no sprite vanishes in a picture, but for the empty square.
func checkSpritesShow(definition *arcade.Definition, played match) error {
	type look struct{ emoji, ascii string }
	seen := map[render.Sprite]bool{}
	var invisible []look
	empty, err := render.Image(render.NewScene(1, 1, nil))
	if err != nil {
		return err
	}
	for _, state := range played.states {
		scene := definition.View(state.Current().State).Scene
		if scene == nil {
			continue
		}
		for _, cell := range scene.Cells {
			sprite := cmp.Or(cell.Sprite, new(render.Sprite))
			if seen[*sprite] {
				continue
			}
			seen[*sprite] = true
			picture, err := render.Image(render.NewScene(1, 1, sprite))
			if err != nil {
				return err
			}
			if text := (look{sprite.Emoji.Plain, sprite.ASCII.Plain}); bytes.Equal(picture.Pix, empty.Pix) && !slices.Contains(invisible, text) {
				invisible = append(invisible, text)
			}
		}
	}
	// One sprite may be the empty square.
	if len(invisible) > 1 {
		return fmt.Errorf("the sprites %q all look like an empty square: give them a Color or an ASCII glyph", invisible)
	}
	return nil
}
