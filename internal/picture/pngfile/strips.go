package pngfile

import (
	"bytes"
	"hash/maphash"
	"image"
	"slices"
)

// A strip is a line of a tile or of a margin. A board has thousands, of a few hundred kinds.
type strip struct {
	pixels []uint8
	// sum adds up the pixels, and sumOfSums what sum was after each. They go into the checksum.
	sum, sumOfSums uint64
	// latest is where the compressor last saw this kind.
	latest position
}

// position counts the strips and the bytes that come before.
type position struct{ strips, bytes int }

// strips is what a PNG compresses: its lines, each after a 0 that stands for no filter.
type strips struct {
	kinds []strip
	// order has the kind of each strip in turn.
	order  []int32
	byHash map[uint64]int32
	seed   maphash.Seed
	block  *deflateBlock
}

func newStrips() *strips {
	return &strips{byHash: map[uint64]int32{}, seed: maphash.MakeSeed(), block: newDeflateBlock()}
}

// cut starts again with another picture, in the same memory.
func (s *strips) cut(m Mosaic) {
	s.kinds, s.order = s.kinds[:0], s.order[:0]
	clear(s.byHash)
	tileLines := make([]int32, 0, len(m.Tiles)*m.Side)
	for _, tile := range m.Tiles {
		for line := range slices.Chunk(tile, m.Side) {
			tileLines = append(tileLines, s.kindOf(line))
		}
	}
	end, zeros := m.Origin.Add(image.Pt(len(m.Rows[0]), len(m.Rows)).Mul(m.Side)), make([]uint8, 1+m.Size.X)
	empty, left, right := s.kindOf(zeros), s.kindOf(zeros[:1+m.Origin.X]), s.kindOf(zeros[:m.Size.X-end.X])
	for y := range m.Size.Y {
		if y < m.Origin.Y || y >= end.Y {
			s.order = append(s.order, empty)
			continue
		}
		s.order = append(s.order, left)
		row, line := (y-m.Origin.Y)/m.Side, (y-m.Origin.Y)%m.Side
		for _, tile := range m.Rows[row] {
			s.order = append(s.order, tileLines[tile*m.Side+line])
		}
		s.order = append(s.order, right)
	}
}

func (s *strips) kindOf(pixels []uint8) int32 {
	hash := maphash.Bytes(s.seed, pixels)
	if kind, known := s.byHash[hash]; known && bytes.Equal(s.kinds[kind].pixels, pixels) {
		return kind
	}
	var sum, sumOfSums uint64
	for _, pixel := range pixels {
		sum += uint64(pixel)
		sumOfSums += sum
	}
	kind, outOfReach := int32(len(s.kinds)), position{bytes: -furthestRepeat - 1}
	s.kinds, s.byHash[hash] = append(s.kinds, strip{pixels, sum, sumOfSums, outOfReach}), kind
	return kind
}

// deflate copies as many strips as it can from where the first of them was last seen.
// Its result is good until the next cut.
func (s *strips) deflate() []byte {
	s.block.start()
	for at := (position{}); at.strips < len(s.order); {
		start, first := at, &s.kinds[s.order[at.strips]]
		from := first.latest
		at = s.pass(at)
		if start.bytes-from.bytes > furthestRepeat || len(first.pixels) < shortestRepeat {
			s.block.spell(first.pixels)
			continue
		}
		for back := start.strips - from.strips; at.strips < len(s.order) && s.order[at.strips] == s.order[at.strips-back]; {
			at = s.pass(at)
		}
		s.block.repeat(at.bytes-start.bytes, start.bytes-from.bytes)
	}
	return s.block.finish()
}

// pass notes that a strip has been seen, and returns the position of the next.
func (s *strips) pass(at position) position {
	kind := &s.kinds[s.order[at.strips]]
	kind.latest = at
	return position{at.strips + 1, at.bytes + len(kind.pixels)}
}

// adler32 works out the checksum of RFC 1950 a strip at a time.
func (s *strips) adler32() uint32 {
	const modulus = 65521
	sum, sumOfSums := uint64(1), uint64(0)
	for _, kind := range s.order {
		each := &s.kinds[kind]
		sum, sumOfSums = sum+each.sum, sumOfSums+sum*uint64(len(each.pixels))+each.sumOfSums
	}
	return uint32(sumOfSums%modulus<<16 | sum%modulus)
}
