// Package animation writes GIF files a frame at a time.
package animation

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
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
	w         io.Writer
	bounds    image.Rectangle
	quantizer *quantize.Quantizer
	// screen is what a viewer sees after the latest frame, and changes is that frame.
	screen, changes []uint8
	// source is the latest picture, so that rows that are the same are passed over.
	source     []uint8
	compressor lzw.Writer
	compressed bytes.Buffer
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
	g := &GIF{
		w: w, bounds: image.Rect(0, 0, width, height), quantizer: quantize.New(palette),
		screen:  bytes.Repeat([]uint8{unchanged}, width*height),
		changes: make([]uint8, width*height),
		source:  make([]uint8, 4*width*height),
	}
	g.header = gifHeader(width, height, g.quantizer.Colors)
	return g, nil
}

// Add shows an opaque picture for the given time. The caller may then draw on it again.
func (g *GIF) Add(picture *image.RGBA, delay time.Duration) error {
	if picture.Rect.Size() != g.bounds.Size() {
		return fmt.Errorf("cannot add a picture of size %v to a GIF of size %v", picture.Rect.Size(), g.bounds.Size())
	}
	if area := g.compare(picture); !area.Empty() {
		if err := g.flush(); err != nil {
			return err
		}
		if err := g.encode(area); err != nil {
			return err
		}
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

// compare brings the screen up to date, and returns the area that changed.
func (g *GIF) compare(picture *image.RGBA) (area image.Rectangle) {
	width, isFirst := g.bounds.Dx(), len(g.pending) == 0
	for y := range g.bounds.Dy() {
		row, was := picture.Pix[y*picture.Stride:][:4*width], g.source[4*y*width:][:4*width]
		screen, changes := g.screen[y*width:][:width], g.changes[y*width:][:width]
		fill(changes, unchanged)
		if !isFirst && bytes.Equal(row, was) {
			continue
		}
		left, right := width, 0
		for x := range screen {
			pixel := binary.LittleEndian.Uint32(row[4*x:])
			if !isFirst && pixel == binary.LittleEndian.Uint32(was[4*x:]) {
				continue
			}
			if index := g.quantizer.Index(pixel); index != screen[x] {
				screen[x], changes[x] = index, index
				left, right = min(left, x), x+1
			}
		}
		copy(was, row)
		if left < right {
			area = area.Union(image.Rect(left, y, right, y+1))
		}
	}
	return area
}

func fill(row []uint8, index uint8) {
	row[0] = index
	for done := 1; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// encode makes an area of the changes into the pending frame.
func (g *GIF) encode(area image.Rectangle) error {
	g.compressed.Reset()
	g.compressor.Reset(&g.compressed, lzw.LSB, gifBitsPerPixel)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if _, err := g.compressor.Write(g.changes[y*g.bounds.Dx():][area.Min.X:area.Max.X]); err != nil {
			return err
		}
	}
	if err := g.compressor.Close(); err != nil {
		return err
	}
	g.pending = appendGIFFrame(g.pending, area, g.compressed.Bytes())
	return nil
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

// The rest is the GIF89a format.
const (
	gifBitsPerPixel = 8
	gifDelayOffset  = 4 // in a frame
	gifLoopForEver  = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer      = "\x3b"
)

func gifHeader(width, height int, colors []color.RGBA) []byte {
	const hasTableOf256 = 0xf7
	header := append(appendWords([]byte("GIF89a"), width, height), hasTableOf256, 0, 0)
	for _, c := range colors {
		header = append(header, c.R, c.G, c.B)
	}
	header = append(header, make([]byte, 3*(256-len(colors)))...)
	return append(header, gifLoopForEver...)
}

func appendGIFFrame(frame []byte, area image.Rectangle, compressed []byte) []byte {
	const (
		control, descriptor = "\x21\xf9\x04", 0x2c
		keepAndSeeThrough   = 0x05
		longestBlock        = 255
	)
	frame = append(append(frame, control...), keepAndSeeThrough, 0, 0, unchanged, 0, descriptor)
	frame = append(appendWords(frame, area.Min.X, area.Min.Y, area.Dx(), area.Dy()), 0, gifBitsPerPixel)
	for block := range slices.Chunk(compressed, longestBlock) {
		frame = append(append(frame, byte(len(block))), block...)
	}
	return append(frame, 0)
}

func appendWords(b []byte, words ...int) []byte {
	for _, word := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(word))
	}
	return b
}
