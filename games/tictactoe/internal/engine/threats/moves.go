package threats

import "math/bits"

// A move is a cell, with how early to try it.
type move struct {
	cell     cell
	priority int16
}

// candidates returns the mover's moves, leaving out only those that provably
// lose, and whether a threat narrowed them. The mover must have no win in one.
func (s *Searcher) candidates() (set cellSet, threatened bool) {
	me, other := s.mover, s.mover^1
	switch {
	case s.has(other, winning):
		return s.threats[other][winning], true
	case s.has(other, unstoppable):
		set = s.empty
		for c := range s.threats[other][unstoppable].all {
			spoilers := s.spoilers(c, other)
			set.keep(&spoilers)
		}
		s.addFours(&set, me)
		return set, true
	case s.has(other, forcing):
		s.pass()
		length := s.winByFours(noCell, maxFours)
		s.undo()
		if length > 0 {
			return s.spoiling, true
		}
	}
	return s.empty, false
}

// nearest returns the cells of set that are near a mark, or all if none is.
func (b *board) nearest(set *cellSet) cellSet {
	near := *set
	if near.keep(&b.near); near.first() == noCell {
		return *set
	}
	return near
}

// likeliest fills moves with the most promising cells of set, best first, and
// returns the part that it filled.
func (s *Searcher) likeliest(moves []move, set *cellSet, threatened bool) []move {
	order := &s.judgement.orders[0]
	if threatened {
		order = &s.judgement.orders[1]
	}
	me, count := s.mover&1, 0
	history, latest, previous := &s.history[me], s.recent[0], s.recent[1]
	for c := range set.all {
		patterns := &s.spots[c].patterns
		priority := order.patterns[patterns[me].number()][0] + order.patterns[patterns[me^1].number()][1] +
			order.offsets[difference(c, latest)][0] + order.offsets[difference(c, previous)][1] + history[c]
		if count < len(moves) {
			count++
		} else if priority <= moves[count-1].priority {
			continue
		}
		i := count - 1
		for ; i > 0 && moves[i-1].priority < priority; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = move{c, priority}
	}
	return moves[:count]
}

// remember shifts the mover's liking for c towards a priority. A move that was
// good in one position is often good in the positions around it.
func (s *Searcher) remember(c cell, priority, depth int) {
	liking := &s.history[s.mover][c]
	*liking += int16((priority - int(*liking)) * min(depth+fullMove, memory) / memory / 2)
}

// room grows with c's distance from the edges.
func (b *board) room(c cell) int {
	room := 0
	for _, at := range b.crossings[c] {
		inside := b.lines[at.line].inside()
		room += bits.OnesCount32(inside>>at.place) * bits.OnesCount32(inside<<(31-at.place))
	}
	return room
}
