// Package film turns the moves of any game into an animated GIF.
//
// It plays the moves again and hands each moment to an artist. A game may have
// its own. Any other is drawn from its public view, so no hand is ever shown.
package film

//go:generate go run ./remake ../../../docs/images

import (
	"fmt"
	"image"
	"image/draw"
	"io"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/film/animation"
	"github.com/clubcade/clubcade/phrase"
)

// MaxBytes is the most that [Record] writes. Discord takes files of up to 10 MiB.
const MaxBytes = 8 << 20

// finalHold is how long the last frame stays before the film loops.
const finalHold = 2500 * time.Millisecond

// Record writes a match as a looping GIF of at most [MaxBytes]. The game is the
// definition's, or a [games.Series] of it. A match that would take over 40
// seconds to watch is sped up to fit.
// The players go by their numbers, and the moves alone say who won.
// If a move is illegal, nothing is written.
func Record(w io.Writer, definition *arcade.Definition, game games.Game, seed uint64, turns []games.Turn) error {
	return Cast{winnersByMoves: true}.Record(w, definition, game, seed, turns)
}

// Cast is who played.
type Cast struct {
	// Names are by seat, with "" for a player who goes by number.
	Names []string
	// Winners and Scores are how a group game ended. Its moves do not show who left, and lost their points.
	Winners []games.Seat
	Scores  []int
	// Language is that of the captions, where our font can draw it.
	Language phrase.Language

	winnersByMoves bool
}

// Record is [Record] with this cast.
func (c Cast) Record(w io.Writer, definition *arcade.Definition, game games.Game, seed uint64, turns []games.Turn) error {
	if err := c.record(w, definition, game, seed, turns, MaxBytes); err != nil {
		return fmt.Errorf("film %s: %w", definition.Name, err)
	}
	return nil
}

func (c Cast) record(w io.Writer, definition *arcade.Definition, game games.Game, seed uint64, turns []games.Turn, maxBytes int) error {
	named := newPlayers(c.Names, c.Language)
	times, err := newTimeline(definition, game, seed, turns)
	if err != nil {
		return err
	}
	if c.winnersByMoves {
		c.Winners = games.Winners(times.final)
	}
	painter, err := artistFor(definition, game, *times, named)
	if err != nil {
		return err
	}
	size := painter.Size()
	footer, footerHeight := footerFor(painter, game, times.final, named)
	height := size.Y + CaptionHeight + footerHeight
	picture := image.NewRGBA(image.Rect(0, 0, size.X, height))
	captioned := picture.SubImage(image.Rect(0, 0, size.X, size.Y+CaptionHeight)).(*image.RGBA)
	canvas, strip := picture.SubImage(image.Rectangle{Max: size}).(*image.RGBA), newCaptionStrip(size.X)
	gif, err := animation.NewGIF(w, size.X, height, append(captionPalette(), painter.Palette()...))
	if err != nil {
		return err
	}
	mayDiffer := func(int) bool { return true }
	if board, ok := painter.(*boardArtist); ok {
		mayDiffer = func(y int) bool { return y >= size.Y || board.redrawn[y] }
	}
	// Room is kept for two frames at their worst: the one that overspends, and the last.
	budget := maxBytes - 2*(2*size.X*height+32)
	for frame := range times.steps + 1 {
		// A film that runs ahead of its budget drops frames. The first frame is
		// the largest, so it starts with a quarter in hand.
		if frame > 0 && frame < times.steps && gif.Len() > budget/4+budget/4*3/times.steps*frame {
			gif.Hold(times.delay)
			continue
		}
		now, err := times.at(frame)
		if err != nil {
			return err
		}
		if now.Last {
			now.winners, now.scores = c.Winners, c.Scores
		}
		words, err := painter.draw(canvas, now)
		if err != nil {
			return err
		}
		if words.Left.IsZero() && words.Right.IsZero() && words.Lives == 0 {
			words = usualCaption(definition.View(now.State), game.Seats(), now.position, named)
		}
		if now.Last && definition.Seats.IsParty() {
			words.Right = groupResult(c.Winners, named)
		}
		strip.draw(captioned, caption{named.word(words.Left), named.word(words.Right), words.Lives})
		draw.Draw(picture, image.Rect(0, height-footerHeight, size.X, height), footer(now), image.Point{}, draw.Src)
		if err := gif.Add(picture, mayDiffer, times.delay); err != nil {
			return err
		}
	}
	gif.Hold(finalHold)
	return gif.Close()
}
