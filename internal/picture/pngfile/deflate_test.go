package pngfile

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"testing"
)

func TestTheStandardDecoderReadsEveryLengthAndDistance(t *testing.T) {
	want := make([]byte, furthestRepeat)
	_, _ = rand.NewChaCha8([32]byte{}).Read(want)
	block := newDeflateBlock()
	block.start()
	block.spell(want)
	repeat := func(length, distance int) {
		block.repeat(length, distance)
		for range length {
			want = append(want, want[len(want)-distance])
		}
	}
	for length := shortestRepeat; length < 3*longestRepeat; length++ {
		repeat(length, furthestRepeat)
	}
	for distance := furthestRepeat; distance > 0; distance-- {
		repeat(shortestRepeat, distance)
		fresh := []byte{byte(distance), byte(distance >> 8)}
		block.spell(fresh)
		want = append(want, fresh...)
	}
	got, err := io.ReadAll(flate.NewReader(bytes.NewReader(block.finish())))
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("the block holds other bytes: %v", err)
	}
}
