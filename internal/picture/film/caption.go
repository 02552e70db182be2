package film

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"time"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

const (
	// CaptionHeight is the height of the strip of words under the picture, in pixels.
	CaptionHeight = 34
	captionMargin = 12
	captionSize   = 16
)

// caption is the line under a picture.
type caption struct {
	left, right string
	lives       int
}

// arcadeCaption is for a run of a real-time game.
func arcadeCaption(level, lives int, timeLeft time.Duration, outcome games.Outcome) caption {
	words := caption{left: fmt.Sprintf("Level %d · Score %d", level, outcome.Score), lives: lives}
	switch {
	case outcome.Won:
		words.right = "All clear!"
	case outcome.Over:
		words.right = "Game over"
	default:
		words.right = wholeSeconds(timeLeft) + " s"
	}
	return words
}

// wholeSeconds rounds up, so that a countdown shows 0 only when it is over.
func wholeSeconds(left time.Duration) string { return fmt.Sprint(math.Ceil(left.Seconds())) }

func captionPalette() color.Palette { return blends(ink, 5, white, gold, rose) }

// captionStrip sets the words again only when they change.
type captionStrip struct {
	*gg.Context
	shown *caption
}

func newCaptionStrip(width int) *captionStrip {
	strip := &captionStrip{Context: gg.NewContext(width, CaptionHeight)}
	strip.SetFontFace(typeface.New(captionSize))
	return strip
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
	c.SetColor(ink)
	c.Clear()
	right := float64(c.Width() - captionMargin)
	for range words.lives {
		pen{c.Context}.heart(rose, right-heartWidth/2, CaptionHeight/2, 8)
		right -= heartWidth
	}
	c.SetColor(gold)
	c.DrawStringAnchored(words.right, right-4, baseline, 1, 0)
	taken, _ := c.MeasureString(words.right)
	c.SetColor(white)
	c.DrawString(shorten(c.Context, words.left, right-taken-2*captionMargin), captionMargin, baseline)
}

// shorten cuts text to a width in pixels.
func shorten(canvas *gg.Context, text string, width float64) string {
	for letters := []rune(text); len(letters) > 0; letters = letters[:len(letters)-1] {
		if taken, _ := canvas.MeasureString(text); taken <= width {
			break
		}
		text = string(letters[:len(letters)-1]) + "…"
	}
	return text
}
