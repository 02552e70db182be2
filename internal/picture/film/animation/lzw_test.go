package animation

import (
	"bytes"
	"compress/lzw"
	"errors"
	"math/rand/v2"
	"testing"
)

func TestTheCompressorAgreesWithTheStandardOne(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	var ours compressor
	agree := func(pixels []uint8) {
		var want bytes.Buffer
		standard := lzw.NewWriter(&want, lzw.LSB, gifBitsPerPixel)
		_, err := standard.Write(pixels)
		if err = errors.Join(err, standard.Close()); err != nil || !bytes.Equal(ours.compress(pixels), want.Bytes()) {
			t.Fatalf("%d pixels are compressed differently: %v", len(pixels), err)
		}
	}
	runs := func(count, colours, longest int) (pixels []uint8) {
		for range count {
			pixels = append(pixels, bytes.Repeat([]uint8{uint8(chance.IntN(colours))}, 1+chance.IntN(longest))...)
		}
		return pixels
	}
	for _, colours := range []int{1, 2, 20, 256} {
		for _, longest := range []int{1, 4, 100} {
			agree(runs(1, colours, longest))
			agree(runs(10_000, colours, longest))
		}
	}
	// Noise takes about a code a pixel, so some of these end just as codes widen or run out.
	noise := runs(4000, 256, 1)
	for length := range 150 {
		agree(noise[:200+length])
		agree(noise[:3820+length])
	}
}
