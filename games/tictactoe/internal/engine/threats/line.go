package threats

import "math/bits"

const directions = 4

// steps is the distance to the next cell across, down and on each diagonal.
var steps = [directions]cell{1, stride, stride + 1, stride - 1}

// A line is a whole row, column or diagonal. It has a bit for each place, X's
// in the lower half and O's in the upper. A place off the board has both.
type line uint64

const offBoard line = 1<<32 | 1

func mark(player int, place uint8) line { return 1 << ((32*uint8(player) + place) & 63) }

func (l line) of(player int) uint32 { return uint32(l >> (32 * player & 63)) }
func (l line) empty() uint32        { return ^(l.of(0) | l.of(1)) }
func (l line) inside() uint32       { return ^(l.of(0) & l.of(1)) }

// A crossing says where a cell lies on one of its lines.
type crossing struct{ line, place uint8 }

// A reading is the shapes at every empty place of a line: X's in the lower
// four bits, and O's in the upper.
type reading struct {
	line   line
	shapes [MaxSize]uint8
}

const readingBits = 13

// reader remembers the lines that it has read, as a search meets the same few
// thousand again and again.
type reader struct {
	win      int
	shapes   shapeCache
	readings [1 << readingBits]reading
}

func (r *reader) read(l line) *reading {
	const scatter = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	known := &r.readings[l*scatter>>(64-readingBits)]
	if known.line != l {
		r.fill(known, l)
	}
	return known
}

func (r *reader) fill(into *reading, l line) {
	into.line = l
	for empty := l.empty(); empty != 0; empty &= empty - 1 {
		place := bits.TrailingZeros32(empty)
		x := r.shapes.at(l.of(0), l.of(1), place, r.win)
		o := r.shapes.at(l.of(1), l.of(0), place, r.win)
		into.shapes[place] = uint8(x | o<<4)
	}
}
