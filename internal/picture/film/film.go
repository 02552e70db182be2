// Package film turns a run of any game into an animated GIF.
//
// It plays the moves again and hands each moment to an artist. Frogger and
// Goblins have their own; any other game is drawn from its view.
package film

//go:generate go run ./remake ../../../docs/images

import (
	"fmt"
	"image"
	"image/color"
	"io"
	"time"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/internal/picture/film/animation"
)

// MaxBytes is the most that [Record] writes. Discord takes files of up to 10 MiB.
const MaxBytes = 8 << 20

// finalHold is how long the last frame stays before the film loops.
const finalHold = 2500 * time.Millisecond

// An artist draws one film.
type artist interface {
	// size is that of the picture, without the caption below it.
	size() image.Point
	palette() color.Palette
	// draw paints the whole picture, and says what goes under it.
	draw(canvas *gg.Context, s shot) (caption, error)
}

// artistFor chooses by the state in which the run ends.
func artistFor(kind *arcade.Definition, final games.State) (artist, error) {
	switch final.(type) {
	case frogger.State:
		return newFroggerArtist(), nil
	case goblins.State:
		return newGoblinsArtist(), nil
	}
	if view := kind.View(final); view.Scene != nil {
		return newBoardArtist(kind, *view.Scene)
	}
	return newCardArtist(kind), nil
}

// Record writes a run as a looping GIF of at most [MaxBytes]. The game is the
// kind's, or a [games.Series] of it. A run that would take over 40 seconds to
// watch is sped up to fit. If a move is illegal, nothing is written.
func Record(w io.Writer, kind *arcade.Definition, game games.Game, seed uint64, turns []games.Turn) error {
	if err := record(w, kind, game, seed, turns, MaxBytes); err != nil {
		return fmt.Errorf("film %s: %w", kind.Name, err)
	}
	return nil
}

func record(w io.Writer, kind *arcade.Definition, game games.Game, seed uint64, turns []games.Turn, maxBytes int) error {
	run, err := newReel(game, seed, turns)
	if err != nil {
		return err
	}
	painter, err := artistFor(kind, run.final)
	if err != nil {
		return err
	}
	size := painter.size()
	picture := image.NewRGBA(image.Rect(0, 0, size.X, size.Y+CaptionHeight))
	canvas, strip := gg.NewContextForRGBA(picture), newCaptionStrip(size.X)
	gif, err := animation.NewGIF(w, size.X, size.Y+CaptionHeight, append(captionPalette(), painter.palette()...))
	if err != nil {
		return err
	}
	// Room is kept for two frames at their worst: the one that overspends, and the last.
	budget := maxBytes - 2*(2*size.X*(size.Y+CaptionHeight)+32)
	for frame := range run.steps + 1 {
		// A film that runs ahead of its budget drops frames. The first frame is
		// the largest, so it starts with a quarter in hand.
		if frame > 0 && frame < run.steps && gif.Len() > budget/4+budget/4*3/run.steps*frame {
			gif.Hold(run.delay)
			continue
		}
		s, err := run.shoot(frame)
		if err != nil {
			return err
		}
		words, err := painter.draw(canvas, s)
		if err != nil {
			return err
		}
		strip.draw(picture, words)
		if err := gif.Add(picture, run.delay); err != nil {
			return err
		}
	}
	gif.Hold(finalHold)
	return gif.Close()
}
