package threats

// maxFours is the longest run of fours tried at a leaf.
const maxFours = 12

// winByFours looks for a victory by continuous fours (VCF): every move leaves
// one reply, until a move leaves none. It returns the number of moves to the
// win, counting both players', or 0 if it found none. The mover must have no
// win in one, and last is the mover's previous four, or noCell.
func (s *searcher) winByFours(last cell, fours int) int {
	me, other := s.mover, s.mover^1
	tries := s.threats[me][forcing]
	mustBlock := s.has(other, winning)
	switch {
	case s.counts[other][winning] > 1:
		return 0
	case mustBlock:
		// A reply made a four of its own, so its block must be our next four.
		tries.add(&s.threats[me][unstoppable])
		tries.keep(&s.threats[other][winning])
	case s.has(me, unstoppable):
		return 3
	}
	if fours == 0 {
		return 0
	}
	for c := range tries.all {
		if s.rated[c][me].threat == unstoppable {
			return 3
		}
		if !mustBlock && !s.promising(c, last) {
			continue
		}
		if !s.visit() {
			return 0
		}
		attack := s.play(c)
		reply := s.threats[me][winning].first()
		defence := s.play(reply)
		length := s.winByFours(c, fours-1)
		s.undo(reply, defence)
		s.undo(c, attack)
		if length > 0 {
			return length + 2
		}
	}
	return 0
}

// promising reports whether the four at c builds on the last one and prepares
// another. Trying unrelated fours in every order would take far too long.
func (b *board) promising(c, last cell) bool {
	related, prepares := last == noCell, false
	for d, at := range b.crossings[c] {
		s := b.patterns[c][b.mover].along(d)
		prepares = prepares || s == three || s == openThree
		related = related || s >= three && at.line == b.crossings[last][d].line
	}
	return related && prepares
}
