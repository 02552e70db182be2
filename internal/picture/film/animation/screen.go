package animation

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"

	"github.com/clubcade/clubcade/internal/picture/quantize"
)

// stretch is how many pixels are looked at together: as many as a word has bytes.
// Changes come in patches, so that is quicker than to ask about each.
const stretch = 8

// screen follows what a viewer sees, to find what each picture changes.
type screen struct {
	size      image.Point
	quantizer *quantize.Quantizer
	rows      []screenRow
	// blank is a row that is all unchanged.
	blank []uint8
	// cropped is kept for its memory.
	cropped []uint8
}

type screenRow struct {
	// source is from the latest picture, and shown is that in the palette's colours, with a stretch to spare.
	source, shown []uint8
	// changes is like shown, but is unchanged wherever the picture before will do.
	changes    []uint8
	hasChanges bool
}

func newScreen(width, height int, quantizer *quantize.Quantizer) *screen {
	return &screen{
		size: image.Pt(width, height), quantizer: quantizer,
		rows: make([]screenRow, height), blank: bytes.Repeat([]uint8{unchanged}, width+stretch),
	}
}

// show brings the screen up to date, and returns the area that changed.
func (s *screen) show(picture *image.RGBA, mayDiffer func(y int) bool) (area image.Rectangle) {
	for y := range s.rows {
		row, pixels := &s.rows[y], picture.Pix[y*picture.Stride:][:4*s.size.X]
		switch {
		case row.source == nil:
			row.source, row.shown = bytes.Clone(pixels), bytes.Clone(s.blank)
			s.quantizer.Map(row.shown[:s.size.X], pixels)
			row.changes, row.hasChanges, area = bytes.Clone(row.shown), true, image.Rectangle{Max: s.size}
		case mayDiffer(y) && !bytes.Equal(pixels, row.source):
			left, right := s.showRow(row, pixels)
			row.hasChanges, area = true, area.Union(image.Rectangle{Min: image.Pt(left, y), Max: image.Pt(right, y+1)})
		}
	}
	return area
}

func (s *screen) showRow(row *screenRow, pixels []uint8) (left, right int) {
	const ones, lowBits = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	left = s.size.X
	for x, end := commonPrefix(pixels, row.source)/4, 0; x < s.size.X; x = end + commonPrefix(pixels[4*end:], row.source[4*end:])/4 {
		end = min(x+stretch, s.size.X)
		before := word(row.shown[x:])
		s.quantizer.Map(row.shown[x:end], pixels[4*x:])
		after := word(row.shown[x:])
		if differ := before ^ after; differ != 0 {
			// Adding 0x7f sets the top bit of each byte that is not 0. The others become 0xff, which is unchanged.
			isNew := ((differ&lowBits + lowBits) | differ) >> 7 & ones * 0xff
			binary.LittleEndian.PutUint64(row.changes[x:], after|^isNew)
			left, right = min(left, x+bits.TrailingZeros64(differ)/8), x+stretch-bits.LeadingZeros64(differ)/8
		}
	}
	copy(row.source, pixels)
	return left, right
}

// takeChanges returns the changes in an area, row after row, and makes it unchanged again.
// The result is good until the next call.
func (s *screen) takeChanges(area image.Rectangle) []uint8 {
	s.cropped = slices.Grow(s.cropped[:0], area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := &s.rows[y]
		if !row.hasChanges {
			s.cropped = append(s.cropped, s.blank[:area.Dx()]...)
			continue
		}
		s.cropped = append(s.cropped, row.changes[area.Min.X:area.Max.X]...)
		copy(row.changes, s.blank)
		row.hasChanges = false
	}
	return s.cropped
}
