package threats

import "math/bits"

// A shape is what a mark on an empty cell would make along one line. The names
// are gomoku's, and mean the same for any win length: a four is one mark short
// of winning, a three is two short.
type shape uint8

const (
	dead shape = iota // no room for a winning line
	one
	roomyOne
	two
	roomyTwo // lies in more than one winning line
	openTwo  // can become an open three
	wideTwo  // on three cells
	freeTwo  // on four or more
	three
	roomyThree
	openThree // can become an open four
	wideThree // on more than one cell
	four
	openFour // can be completed on two cells, so cannot be blocked
	five
	shapeCount
)

// A stretch is the part of a line that a player can use around one cell: it
// ends at the edge, at the other player's mark, or where the cell's reach does.
type stretch struct {
	marks  uint32 // a bit for each of the player's marks
	length int
}

// missing is the fewest marks that would complete a line in the stretch.
func (s stretch) missing(win int) int {
	most := 0
	for start := 0; start+win <= s.length; start++ {
		most = max(most, bits.OnesCount32(s.marks>>start&(1<<win-1)))
	}
	return win - most
}

// shape classifies the stretch by trying each mark that brings a win nearer.
func (s stretch) shape(win int) shape {
	missing := s.missing(win)
	switch {
	case missing == 0:
		return five
	case missing > 3 && s.length > win+1:
		return roomyOne
	case missing > 3:
		return one
	}
	var makes [shapeCount]int // how many marks would make each shape
	ways := 0
	for i := range s.length {
		if next := (stretch{s.marks | 1<<i, s.length}); next.missing(win) < missing {
			makes[next.shape(win)]++
			ways++
		}
	}
	closed := [...]shape{1: four, 2: three, 3: two}[missing]
	switch threes := makes[openThree] + makes[wideThree]; {
	case makes[openFour] > 1:
		return wideThree
	case makes[openFour] == 1:
		return openThree
	case threes > 3:
		return freeTwo
	case threes == 3:
		return wideTwo
	case threes > 0:
		return openTwo
	case ways > missing:
		return closed + 1
	}
	return closed
}

// shapeCache remembers shapes as they are met, because a full table would be
// too large for long win lengths. An entry is a stretch's key, then its shape.
type shapeCache [1 << 12]uint32

// at returns the shape that a mark at place would make on a line with these
// marks and obstacles. The line's ends must be among the obstacles.
func (c *shapeCache) at(marks, obstacles uint32, place, win int) shape {
	start := max(bits.Len32(obstacles&(1<<(place&31)-1)), place-win+1)
	length := min(place+bits.TrailingZeros32(obstacles>>(place&31)), place+win) - start
	if length < win {
		return dead
	}
	top := uint32(1) << (length & 31)
	marks = (marks | 1<<(place&31)) >> (start & 31) & (top - 1)
	key := top | marks
	entry := &c[(key^key>>12*157)%uint32(len(c))]
	if *entry>>4 != key {
		*entry = key<<4 | uint32(stretch{marks, length}.shape(win))
	}
	return shape(*entry & 15)
}
