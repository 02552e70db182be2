package threats

import (
	"slices"
	"sync"
)

// A threat is what a mark on an empty cell would do, all directions together.
type threat uint8

const (
	quiet       threat = iota
	forcing            // makes a four, which must be blocked
	unstoppable        // makes an open four, or two fours
	winning            // completes a line
	threatCount
)

// A pattern stands for the four shapes that one player would make on a cell,
// in whichever directions. It is a serial number, then two bits for the threat.
type pattern uint16

// patternCount leaves room for every choice of four shapes.
const patternCount = 1 << 12

func (p pattern) number() int    { return int(p>>2) % patternCount }
func (p pattern) threat() threat { return threat(p & 3) }

// TermCount is the number of terms: one for each shape and each pair of shapes.
const TermCount = int(shapeCount) * (int(shapeCount) + 3) / 2

// catalog knows every pattern.
type catalog struct {
	byShapes [1 << (4 * directions)]pattern // four bits for each direction
	entries  []catalogEntry                 // by number
}

type catalogEntry struct {
	// terms lists the pattern's four shapes and six pairs of shapes. Weights belong
	// to terms, so that a rare pattern is judged by what it shares with common ones.
	terms [10]uint8
	best  shape
}

// counts reports whether the pattern is part of the evaluation. Open space is
// not, or a position's worth would depend on the size of the board.
func (e catalogEntry) counts() bool { return e.best >= two }

// theCatalog is made by the first search, so a bot that never searches never pays for it.
var theCatalog = sync.OnceValue(func() *catalog {
	c := new(catalog)
	for key := range len(c.byShapes) {
		shapes := [directions]shape{shape(key >> 12), shape(key >> 8 & 15), shape(key >> 4 & 15), shape(key & 15)}
		slices.Sort(shapes[:])
		// Of all orders of the same shapes, the sorted one has the lowest key.
		sorted := int(shapes[0])<<12 | int(shapes[1])<<8 | int(shapes[2])<<4 | int(shapes[3])
		if key == sorted && shapes[3] < shapeCount {
			c.byShapes[key] = pattern(len(c.entries))<<2 | pattern(threatOf(shapes))
			c.entries = append(c.entries, catalogEntry{termsOf(shapes), shapes[3]})
		}
		c.byShapes[key] = c.byShapes[sorted]
	}
	return c
})

func threatOf(sorted [directions]shape) threat {
	switch best, second := sorted[3], sorted[2]; {
	case best == five:
		return winning
	case best == openFour || second == four:
		return unstoppable
	case best == four:
		return forcing
	}
	return quiet
}

func termsOf(sorted [directions]shape) [10]uint8 {
	terms := make([]uint8, 0, 10)
	for i, high := range sorted {
		terms = append(terms, uint8(high))
		for _, low := range sorted[:i] {
			terms = append(terms, uint8(shapeCount+high*(high+1)/2+low))
		}
	}
	return [10]uint8(terms)
}
