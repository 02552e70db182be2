package animation

import (
	"encoding/binary"
	"math/bits"
)

// commonPrefix counts the bytes at the start of b that a has too. It takes an a that is no shorter.
func commonPrefix(a, b []byte) (length int) {
	a = a[:len(b)]
	if len(b) >= 8 && word(a) != word(b) { // Most are short.
		return bits.TrailingZeros64(word(a)^word(b)) / 8
	}
	for ; length+32 <= len(b); length += 32 {
		x, y := a[length:length+32], b[length:length+32]
		if (word(x)^word(y))|(word(x[8:])^word(y[8:]))|(word(x[16:])^word(y[16:]))|(word(x[24:])^word(y[24:])) != 0 {
			break
		}
	}
	for ; length+8 <= len(b); length += 8 {
		if differ := word(a[length:length+8]) ^ word(b[length:length+8]); differ != 0 {
			return length + bits.TrailingZeros64(differ)/8
		}
	}
	for length < len(b) && a[length] == b[length] {
		length++
	}
	return length
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
