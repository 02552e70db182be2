package threats

import "math/bits"

// maxFours is the longest run of fours that is tried.
const maxFours = 12

// winByFours looks for a victory by continuous fours (VCF): every move leaves
// one reply, until a move leaves none. It returns the number of moves to the
// win, counting both players', or 0 if it found none. The mover must have no
// win in one, and last is the mover's previous four, or noCell.
//
// After a win, s.spoiling has every cell on which one more mark of the other
// player might have stopped it: the cells that the run uses, and those that
// would have given that player a four on the way.
func (s *Searcher) winByFours(last cell, fours int) int {
	me, other := s.mover, s.mover^1
	switch {
	case s.counts[other][winning] > 1:
		return 0
	case s.has(other, winning):
		// A reply made a four of its own, so its block must be our next four.
		return s.winFrom(s.threats[other][winning].first(), fours)
	case s.has(me, unstoppable):
		return s.winFrom(s.threats[me][unstoppable].first(), fours)
	case !s.has(me, forcing):
		return 0
	}
	// Each try is undone before the loop reads the set again.
	for c := range s.threats[me][forcing].all {
		if s.promising(c, last) {
			if length := s.winFrom(c, fours); length > 0 {
				return length
			}
		}
	}
	return 0
}

// winFrom is winByFours for a run that starts at c.
func (s *Searcher) winFrom(c cell, fours int) (length int) {
	me, other := s.mover, s.mover^1
	switch t := s.spots[c].patterns[me].threat(); {
	case t == unstoppable:
		s.spoiling, length = s.spoilers(c, me), 1
	case t == forcing && fours > 0 && s.visit():
		s.play(c)
		reply := s.threats[me][winning].first()
		s.play(reply)
		length = s.winByFours(c, fours-1)
		s.undo()
		s.undo()
		s.spoiling.put(c)
		s.spoiling.put(reply)
	}
	if length == 0 {
		return 0
	}
	s.addFours(&s.spoiling, other)
	return length + 2
}

// promising reports whether the four at c builds on the last one and prepares
// another. Trying unrelated fours in every order would take far too long.
func (b *board) promising(c, last cell) bool {
	related, prepares := last == noCell, false
	for d, at := range &b.crossings[c] {
		s := b.spots[c].along(d, b.mover)
		prepares = prepares || s >= three && s < four
		related = related || s >= three && at.line == b.crossings[last][d].line
	}
	return related && prepares
}

// spoilers includes every cell on which a mark could spoil player's unstoppable
// move c: c itself, and the cells that would complete its fours.
func (b *board) spoilers(c cell, player int) (set cellSet) {
	set.put(c)
	for d, at := range &b.crossings[c] {
		if b.spots[c].along(d, player) < four {
			continue
		}
		for near := b.emptyNear(at); near != 0; near &= near - 1 {
			other := c + cell(bits.TrailingZeros32(near)-int(at.place))*steps[d]
			if b.spots[other].along(d, player) >= four {
				set.put(other)
			}
		}
	}
	return set
}

// addFours adds the cells on which player would make a four.
func (b *board) addFours(set *cellSet, player int) {
	set.add(&b.threats[player][forcing])
	set.add(&b.threats[player][unstoppable])
}
