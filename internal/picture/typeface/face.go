package typeface

import (
	"image"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Face is the Go font at one size. It remembers the letters that it
// has drawn, and is not safe for concurrent use.
type Face struct {
	font.Face
	drawn map[placedLetter]glyph
}

// placedLetter has the fraction of a pixel at which a letter starts, since that changes its edges.
type placedLetter struct {
	letter rune
	offset fixed.Point26_6
}

type glyph struct {
	area    image.Rectangle
	mask    image.Image
	advance fixed.Int26_6
	inFont  bool
}

// New returns a face of size pixels to the em.
func New(size float64) *Face {
	face, err := opentype.NewFace(goFont(), &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err)
	}
	return &Face{Face: face, drawn: map[placedLetter]glyph{}}
}

// Glyph implements [font.Face].
func (f *Face) Glyph(dot fixed.Point26_6, letter rune) (area image.Rectangle, mask image.Image, maskAt image.Point, advance fixed.Int26_6, ok bool) {
	pixel := image.Pt(dot.X.Floor(), dot.Y.Floor())
	placed := placedLetter{letter, dot.Sub(fixed.P(pixel.X, pixel.Y))}
	g, known := f.drawn[placed]
	if !known {
		g.area, g.mask, _, g.advance, g.inFont = f.Face.Glyph(placed.offset, letter)
		if shared, isAlpha := g.mask.(*image.Alpha); isAlpha { // The next letter is drawn over it.
			g.mask = &image.Alpha{Pix: slices.Clone(shared.Pix), Stride: shared.Stride, Rect: shared.Rect}
		}
		f.drawn[placed] = g
	}
	return g.area.Add(pixel), g.mask, image.Point{}, g.advance, g.inFont
}

// Width measures a text in whole pixels.
func (f *Face) Width(text string) float64 { return float64(font.MeasureString(f, text).Floor()) }

// Clip cuts a text to a width in pixels, and marks the cut.
// A very long text costs no more than a short one.
func (f *Face) Clip(text string, width float64) string {
	const mark, mostBytes = '…', 256 // bounds a run of characters that have no width
	fits := func(length fixed.Int26_6) bool { return float64(length.Floor()) <= width }
	markLength, _ := f.GlyphAdvance(mark)
	length, cut := fixed.Int26_6(0), 0
	for at, letter := range text {
		if fits(length + markLength) {
			cut = at
		}
		advance, _ := f.GlyphAdvance(letter)
		if length += advance; !fits(length) || at > mostBytes {
			return text[:cut] + string(mark)
		}
	}
	return text
}
