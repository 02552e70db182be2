package animation

import (
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// The GIF89a format.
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
	for _, w := range words {
		b = binary.LittleEndian.AppendUint16(b, uint16(w))
	}
	return b
}
