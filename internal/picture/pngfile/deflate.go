package pngfile

import (
	"math/bits"

	"github.com/clubcade/clubcade/internal/picture/bitpack"
)

// The limits of a repeat, in bytes.
const (
	shortestRepeat = 3
	longestRepeat  = 258
	furthestRepeat = 32 << 10
)

// A code is some bits, of which the lowest is written first.
type code struct{ bits, width uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.width, c.width + next.width} }

// deflateBlock writes a last block with the fixed codes of RFC 1951, section 3.2.6.
// Its caller finds the repeats.
type deflateBlock struct {
	literals [256]code
	lengths  [longestRepeat + 1]code
	out      bitpack.Writer
}

func newDeflateBlock() *deflateBlock {
	const firstLength, lastLength = 257, 285
	b := &deflateBlock{}
	for literal := range b.literals {
		b.literals[literal] = symbolCode(literal)
	}
	for length := shortestRepeat; length < longestRepeat; length++ {
		symbol, rest := rangeOf(length-shortestRepeat, 2)
		b.lengths[length] = symbolCode(firstLength + symbol).then(rest)
	}
	b.lengths[longestRepeat] = symbolCode(lastLength)
	return b
}

func (b *deflateBlock) start() {
	const lastAndFixed = 0b011
	b.out.Reset()
	b.out.Write(lastAndFixed, 3)
}

// spell adds bytes that cannot be copied from earlier. It shortens only runs.
func (b *deflateBlock) spell(data []byte) {
	for len(data) > 0 {
		run := 1
		for run < len(data) && data[run] == data[0] {
			run++
		}
		b.write(b.literals[data[0]])
		if run > shortestRepeat {
			b.repeat(run-1, 1)
			data = data[run:]
		} else {
			data = data[1:]
		}
	}
}

// repeat copies shortestRepeat bytes or more, from a distance of up to furthestRepeat.
func (b *deflateBlock) repeat(length, distance int) {
	symbol, rest := rangeOf(distance-1, 1)
	from := highestFirst(symbol, 5).then(rest)
	for length > longestRepeat {
		part := min(longestRepeat, length-shortestRepeat)
		b.write(b.lengths[part].then(from))
		length -= part
	}
	b.write(b.lengths[length].then(from))
}

// finish returns the block, which is good until the next start.
func (b *deflateBlock) finish() []byte {
	const endOfBlock = 256
	b.write(symbolCode(endOfBlock))
	return b.out.Bytes()
}

func (b *deflateBlock) write(c code) { b.out.Write(c.bits, c.width) }

// rangeOf splits a number into the symbol of its range and its place in that.
// Ranges double in size after every 1<<precision of them.
func rangeOf(number, precision int) (symbol int, rest code) {
	width := max(bits.Len(uint(number))-1-precision, 0)
	return width<<precision + number>>width, code{uint32(number & (1<<width - 1)), uint32(width)}
}

// symbolCode takes a byte, the end of the block or a range of lengths.
func symbolCode(symbol int) code {
	switch {
	case symbol < 144:
		return highestFirst(0b00110000+symbol, 8)
	case symbol < 256:
		return highestFirst(0b110010000+symbol-144, 9)
	case symbol < 280:
		return highestFirst(symbol-256, 7)
	default:
		return highestFirst(0b11000000+symbol-280, 8)
	}
}

func highestFirst(number int, width uint32) code {
	return code{uint32(bits.Reverse16(uint16(number << (16 - width)))), width}
}
