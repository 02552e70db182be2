package pngfile

import (
	"encoding/binary"
	"hash/crc32"
	"sync"
)

var spareStrips = sync.Pool{New: func() any { return newStrips() }}

// PNG encodes the picture. It is safe for concurrent use.
//
// A library's compressor searches every pixel for repeats, and even the quickest tried takes
// longer than all of this: see docs/performance.md. A mosaic knows where its repeats are.
func (m Mosaic) PNG() []byte {
	const signature, eightBitPalette, zlibHeader = "\x89PNG\r\n\x1a\n", "\x08\x03\x00\x00\x00", "\x78\x01"
	var colors []byte
	for _, c := range m.Palette {
		r, g, b, _ := c.RGBA()
		colors = append(colors, uint8(r>>8), uint8(g>>8), uint8(b>>8))
	}
	lines := spareStrips.Get().(*strips)
	defer spareStrips.Put(lines)
	lines.cut(m)
	file := appendChunk([]byte(signature), "IHDR", word(uint32(m.Size.X)), word(uint32(m.Size.Y)), []byte(eightBitPalette))
	file = appendChunk(file, "PLTE", colors)
	file = appendChunk(file, "IDAT", []byte(zlibHeader), lines.deflate(), word(lines.adler32()))
	return appendChunk(file, "IEND")
}

func word(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }

func appendChunk(file []byte, kind string, parts ...[]byte) []byte {
	start := len(file)
	file = append(append(file, word(0)...), kind...)
	for _, part := range parts {
		file = append(file, part...)
	}
	length, checked := file[start:], file[start+4:]
	binary.BigEndian.PutUint32(length, uint32(len(checked)-len(kind)))
	return append(file, word(crc32.ChecksumIEEE(checked))...)
}
