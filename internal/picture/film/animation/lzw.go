package animation

import "github.com/clubcade/clubcade/internal/picture/bitpack"

// The codes below clearCode are the colours themselves.
const (
	clearCode = 1 << gifBitsPerPixel
	endCode   = clearCode + 1
	lastCode  = 1<<12 - 1
	tableBits = 14
)

// compressor writes the same bytes as compress/lzw. That looks up one pixel at a time,
// but a frame is mostly runs of one colour, and this takes a run in one step.
// With compress/lzw a whole film costs two to four times as much.
//
// LZW writes the code of the longest string of pixels that it knows, and then
// learns that string with the next pixel added.
type compressor struct {
	// runs has the codes of each colour's runs: that of one pixel, of two, and so on.
	runs [256][]uint32
	// table has the other strings. From the top, an entry is a string's code (12 bits),
	// a pixel (8), and the code of the two together (12).
	table [1 << tableBits]uint32
	// latest is the highest code so far, and width the bits that a code takes.
	latest, width uint32
	out           bitpack.Writer
}

// compress takes at least one pixel. Its result is good until the next call.
func (c *compressor) compress(pixels []uint8) []byte {
	c.out.Reset()
	c.width = gifBitsPerPixel + 1
	c.forget()
	// alike is how many of the pixels, from the first on, have its colour.
	for alike := 0; len(pixels) > 0; {
		if alike <= 0 {
			alike = 1 + commonPrefix(pixels, pixels[1:])
		}
		first := pixels[0]
		runs := c.runs[first]
		length := min(alike, len(runs))
		code := runs[length-1]
		if length < alike {
			c.runs[first] = append(runs, c.latest+1)
		} else {
			code, length = c.extend(code, length, pixels)
		}
		c.write(code)
		if c.latest++; c.latest == 1<<c.width {
			c.width++
		}
		if c.latest == lastCode {
			c.forget()
		}
		pixels, alike = pixels[length:], alike-length
	}
	c.write(endCode)
	return c.out.Bytes()
}

// extend adds pixels to a string for as long as it is known, and learns the first that is not.
func (c *compressor) extend(code uint32, length int, pixels []uint8) (longestCode uint32, longest int) {
	const scatter = 2654435761
	for ; length < len(pixels); length++ {
		key := code<<8 | uint32(pixels[length])
		slot := key * scatter >> (32 - tableBits)
		for c.table[slot] != 0 && c.table[slot]>>12 != key {
			slot = (slot + 1) % (1 << tableBits)
		}
		if c.table[slot] == 0 {
			c.table[slot] = key<<12 | (c.latest + 1)
			break
		}
		code = c.table[slot] & lastCode
	}
	return code, length
}

// forget starts again with no strings, and tells the reader to.
func (c *compressor) forget() {
	c.write(clearCode)
	c.latest, c.width = endCode, gifBitsPerPixel+1
	clear(c.table[:])
	for index := range c.runs {
		c.runs[index] = append(c.runs[index][:0], uint32(index))
	}
}

func (c *compressor) write(code uint32) { c.out.Write(code, c.width) }
