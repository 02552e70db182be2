// Package bitpack packs numbers of any width into bytes, from the lowest bit up, as GIF and PNG do.
package bitpack

import "encoding/binary"

// Writer collects bits in memory. Its zero value is empty.
type Writer struct {
	bytes []byte
	// waiting holds the count bits that do not fill a word yet.
	waiting uint64
	count   uint32
}

// Write adds a number that fits a width of up to 32 bits.
func (w *Writer) Write(number, width uint32) {
	w.waiting |= uint64(number) << w.count
	if w.count += width; w.count >= 32 {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(w.waiting))
		w.waiting, w.count = w.waiting>>32, w.count-32
	}
}

// Bytes returns what has been written, padded with zeros. It is good until the next change.
func (w *Writer) Bytes() []byte {
	return binary.LittleEndian.AppendUint64(w.bytes, w.waiting)[:len(w.bytes)+int(w.count+7)/8]
}

// Reset starts again, in the same memory.
func (w *Writer) Reset() { *w = Writer{bytes: w.bytes[:0]} }
