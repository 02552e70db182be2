package film

import (
	"embed"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

const (
	// CaptionHeight is the height of the strip of words under the picture, in pixels.
	CaptionHeight = 34
	captionMargin = 12
	captionSize   = 16
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// usualCaption gives the view's note, and how the game or the series stands.
func usualCaption(view arcade.View, seats int, at position, named players) arcade.Caption {
	words := arcade.Caption{Left: withoutEmoji(named.word(view.Note))}
	if view.Note.IsZero() {
		words.Left = view.Title
	}
	winner := phrase.With("player", named.name(at.outcome.Winner))
	switch {
	case !at.outcome.Over && at.round.Number == 1 && !at.round.Outcome().Over:
	case !at.outcome.Over:
		words.Right = book.Say("round", phrase.Number("round", at.round.Number),
			phrase.Number("first", at.wins[games.First]), phrase.Number("second", at.wins[games.Second]))
	case seats == 1:
		words.Right = book.Say("end")
	case !at.outcome.Won:
		words.Right = book.Say("draw")
	case at.round.Number > 1:
		words.Right = book.Say("wins-series", winner,
			phrase.Number("won", at.wins[at.outcome.Winner]), phrase.Number("lost", at.wins[at.outcome.Winner.Other()]))
	default:
		words.Right = book.Say("wins", winner)
	}
	return words
}

// groupResult names a group's winner, or counts them.
func groupResult(winners []games.Seat, named players) phrase.Phrase {
	switch len(winners) {
	case 0:
		return book.Say("end")
	case 1:
		return book.Say("wins", phrase.With("player", named.name(winners[0])))
	default:
		return book.Say("shared", phrase.Number("count", len(winners)))
	}
}

// withoutEmoji drops the symbols that our font lacks.
func withoutEmoji(note string) phrase.Phrase {
	isGap := func(r rune) bool { return r == ' ' || unicode.In(r, unicode.So, unicode.Variation_Selector) }
	return phrase.Literal(strings.Join(strings.FieldsFunc(note, isGap), " "))
}

// caption is an [arcade.Caption] that has been put into words.
type caption struct {
	left, right string
	lives       int
}

func captionPalette() color.Palette {
	return sketch.Blends(sketch.Ink, 5, sketch.White, sketch.Gold, sketch.Rose)
}

// captionStrip sets the words again only when they change.
type captionStrip struct {
	sketch.Pen
	face  *typeface.Face
	shown *caption
}

func newCaptionStrip(width int) *captionStrip {
	return &captionStrip{Pen: sketch.New(width, CaptionHeight), face: typeface.New(captionSize)}
}

// draw puts the caption along the bottom of a picture.
func (c *captionStrip) draw(picture *image.RGBA, words caption) {
	if c.shown == nil || *c.shown != words {
		c.shown = &words
		c.set(words)
	}
	area := picture.Rect
	area.Min.Y = area.Max.Y - CaptionHeight
	draw.Draw(picture, area, c.Image(), image.Point{}, draw.Src)
}

func (c *captionStrip) set(words caption) {
	const baseline, heartWidth = 23, 22
	c.Clear(sketch.Ink)
	right := float64(c.Width() - captionMargin)
	for range words.lives {
		c.Heart(sketch.Rose, right-heartWidth/2, CaptionHeight/2, 8)
		right -= heartWidth
	}
	c.Text(sketch.Gold, c.face, words.right, sketch.Right, right-4, baseline)
	room := right - c.face.Width(words.right) - 2*captionMargin
	c.Text(sketch.White, c.face, c.face.Clip(words.left, room), sketch.Left, captionMargin, baseline)
}
