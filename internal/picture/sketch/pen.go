// Package sketch has the colours and the shapes that replays and icons are drawn with.
package sketch

import (
	"image"
	"image/draw"

	"github.com/fogleman/gg"
	"golang.org/x/image/math/fixed"

	"github.com/clubcade/clubcade/internal/picture/typeface"
)

// Pen draws the filled shapes that sprites are made of. Its copies are all one pen.
type Pen struct{ *canvas }

// On returns a pen that draws on a picture.
func On(picture *image.RGBA) Pen { return Pen{&canvas{picture: picture, toPixels: gg.Identity()}} }

// New returns a pen with an empty picture of its own.
func New(width, height int) Pen { return On(image.NewRGBA(image.Rect(0, 0, width, height))) }

// Image is the picture.
func (p Pen) Image() *image.RGBA { return p.picture }

// Width is that of the picture.
func (p Pen) Width() int { return p.picture.Rect.Dx() }

// Height is that of the picture.
func (p Pen) Height() int { return p.picture.Rect.Dy() }

// Clear covers the picture with one colour.
func (p Pen) Clear(c Paint) {
	draw.Draw(p.picture, p.picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
}

// Backdrop covers the picture with scenery of the same size.
func (p Pen) Backdrop(scenery Pen) { copy(p.picture.Pix, scenery.picture.Pix) }

// At draws with the origin moved and turned clockwise. Any scale that is set meanwhile ends with it.
func (p Pen) At(x, y, angle float64, draw func()) {
	before := p.toPixels
	p.toPixels = before.Translate(x, y).Rotate(angle)
	draw()
	p.toPixels = before
}

// Scale enlarges what is drawn next about the origin, but for letters and the width of lines.
func (p Pen) Scale(factor float64) { p.toPixels = p.toPixels.Scale(factor, factor) }

// Anchor is how much of a text lies to the left of its place.
type Anchor float64

// The anchors.
const (
	Left   Anchor = 0
	Middle Anchor = 0.5
	Right  Anchor = 1
)

// Text writes upright, and leaves out the letters that the font lacks.
func (p Pen) Text(c Paint, face *typeface.Face, text string, anchor Anchor, x, baseline float64) {
	x, baseline = p.toPixels.TransformPoint(x, baseline)
	if anchor != Left {
		x -= float64(anchor) * face.Width(text)
	}
	dot, ink := fixed.Point26_6{X: fixed.Int26_6(64 * x), Y: fixed.Int26_6(64 * baseline)}, image.NewUniform(c)
	for _, letter := range text {
		if area, mask, maskAt, advance, ok := face.Glyph(dot, letter); ok {
			draw.DrawMask(p.picture, area, ink, image.Point{}, mask, maskAt, draw.Over)
			dot.X += advance
		}
	}
}
