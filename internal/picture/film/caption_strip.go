package film

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

const (
	// CaptionHeight is the height of the strip of words under the picture, in pixels.
	CaptionHeight = 34
	captionMargin = 12
	captionSize   = 16
)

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
