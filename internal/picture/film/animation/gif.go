// Package animation writes GIF files a frame at a time.
package animation

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"time"

	"github.com/clubcade/clubcade/internal/picture/quantize"
)

const (
	// unchanged is the transparent index, through which the frame before shows.
	unchanged = 255
	// gifTick is the unit of a frame's delay.
	gifTick = 10 * time.Millisecond
	// Browsers slow down a frame that asks for fewer ticks.
	fewestTicks = 2
)

// GIF writes a looping animation as it is drawn. Unlike image/gif it holds one
// frame at a time, and stores only the pixels that changed.
type GIF struct {
	w          io.Writer
	screen     *screen
	compressor compressor
	// The latest frame waits here until its delay is known.
	pending []byte
	delay   time.Duration
	header  []byte
	written int
}

// NewGIF starts an animation of the given size. Every pixel becomes the nearest
// of the palette's 1 to 255 colours. Nothing is written until there is a frame.
func NewGIF(w io.Writer, width, height int, palette color.Palette) (*GIF, error) {
	if min(width, height) < 1 || max(width, height) > math.MaxUint16 {
		return nil, fmt.Errorf("cannot make a GIF of %d×%d: each side must be 1 to %d", width, height, math.MaxUint16)
	}
	if len(palette) < 1 || len(palette) > unchanged {
		return nil, fmt.Errorf("cannot make a GIF of %d colours: it takes 1 to %d", len(palette), unchanged)
	}
	quantizer := quantize.New(palette)
	return &GIF{w: w, screen: newScreen(width, height, quantizer), header: gifHeader(width, height, quantizer.Colors)}, nil
}

// Add shows an opaque picture for the given time. The caller may then draw on it again.
// After the first, only the rows that may differ from the picture before are looked at.
func (g *GIF) Add(picture *image.RGBA, mayDiffer func(y int) bool, delay time.Duration) error {
	if picture.Rect.Size() != g.screen.size {
		return fmt.Errorf("cannot add a picture of size %v to a GIF of size %v", picture.Rect.Size(), g.screen.size)
	}
	if area := g.screen.show(picture, mayDiffer); !area.Empty() {
		if err := g.flush(); err != nil {
			return err
		}
		g.pending = appendGIFFrame(g.pending, area, g.compressor.compress(g.screen.takeChanges(area)))
	}
	g.Hold(delay)
	return nil
}

// Hold shows the latest picture for longer, up to about 11 minutes in all.
func (g *GIF) Hold(delay time.Duration) { g.delay += delay }

// Len is the size that the file would have if it were closed now. One more
// picture adds at most 2 bytes a pixel, and 32 besides.
func (g *GIF) Len() int { return len(g.header) + g.written + len(g.pending) + len(gifTrailer) }

// Close ends the file. It does not close the writer.
func (g *GIF) Close() error {
	if len(g.pending) == 0 {
		return errors.New("cannot finish a GIF that has no picture to write")
	}
	g.pending = append(g.pending, gifTrailer...)
	return g.flush()
}

func (g *GIF) flush() error {
	if len(g.pending) == 0 {
		return nil
	}
	ticks := min(max(g.delay/gifTick, fewestTicks), math.MaxUint16)
	binary.LittleEndian.PutUint16(g.pending[gifDelayOffset:], uint16(ticks))
	for _, part := range [][]byte{g.header, g.pending} {
		n, err := g.w.Write(part)
		if g.written += n; err != nil {
			return fmt.Errorf("write GIF: %w", err)
		}
	}
	// What is left of a tick goes to the next frame, so that rounding does not add up.
	g.header, g.pending, g.delay = nil, g.pending[:0], g.delay%gifTick
	return nil
}
