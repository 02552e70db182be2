package arcadetest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/picture/film"
	"github.com/clubcade/clubcade/render"
)

// turnsFilmed keeps the film short: a real-time game has a dozen frames a turn.
const turnsFilmed = 6

func checkFilm(definition *arcade.Definition, played match) error {
	var file bytes.Buffer
	if err := film.Record(&file, definition, played.series, played.seed, played.turns[:min(len(played.turns), turnsFilmed)]); err != nil {
		return err
	}
	opening, err := gif.Decode(&file)
	if err != nil {
		return err
	}
	if frame := opening.(*image.Paletted); len(slices.Compact(frame.Pix[:len(frame.Pix)-film.CaptionHeight*frame.Stride])) == 1 {
		return errors.New("the picture is blank")
	}
	if definition.RealTime != nil {
		return nil
	}
	return checkSpritesShow(definition, played)
}

// checkSpritesShow checks that a picture tells apart the sprites that text does.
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
			if cell.Sprite == nil || seen[*cell.Sprite] {
				continue
			}
			seen[*cell.Sprite] = true
			picture, err := render.Image(render.NewScene(1, 1, cell.Sprite))
			if err != nil {
				return err
			}
			if text := (look{cell.Sprite.Emoji.Plain, cell.Sprite.ASCII.Plain}); bytes.Equal(picture.Pix, empty.Pix) && !slices.Contains(invisible, text) {
				invisible = append(invisible, text)
			}
		}
	}
	// One sprite may be the empty square.
	if len(invisible) > 1 {
		return fmt.Errorf("the sprites %q all look like an empty square: give them a Shape and a Color", invisible)
	}
	return nil
}
