package threats

import "math"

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

// A queue hands out a node's moves. It sorts none until the hint has failed.
type queue struct {
	set        *cellSet // not yet handed out
	sorted     [maxWidth]move
	taken, end int
	top        int16 // the highest priority
}

// next returns a move, and how far its priority is below the highest. It
// returns noCell after the node's width, or if all is lost after the last move.
func (s *Searcher) next(q *queue, n *node, lost bool) (c cell, gap int) {
	if q.set.holds(n.hint) {
		q.set.flip(n.hint)
		return n.hint, 0
	}
	if first := q.end == 0; q.taken == q.end && (first || lost) {
		near := s.nearest(q.set)
		q.taken, q.end = 0, len(s.likeliest(q.sorted[:n.width()], &near, n.threatened))
		if first {
			q.top = q.sorted[0].priority
		}
	}
	if q.taken == q.end {
		return noCell, 0
	}
	m := q.sorted[q.taken]
	q.taken++
	q.set.flip(m.cell)
	return m.cell, int(q.top - m.priority)
}

// likeliest fills moves with the most promising cells of set, best first, and
// returns the part that it filled.
func (s *Searcher) likeliest(moves []move, set *cellSet, threatened bool) []move {
	order := &s.judgement.orders[0]
	if threatened {
		order = &s.judgement.orders[1]
	}
	me, latest, previous := s.mover&1, s.recent[0], s.recent[1]
	likings := s.history.likings(s.board)
	count, floor := 0, int16(math.MinInt16)
	for c := range set.all {
		patterns := &s.spots[c].patterns
		priority := order.patterns[patterns[me].number()][0] + order.patterns[patterns[me^1].number()][1] +
			order.offsets[difference(c, latest)][0] + order.offsets[difference(c, previous)][1] + likings[c]
		if priority < floor {
			continue
		}
		count = min(count+1, len(moves))
		i := count - 1
		for ; i > 0 && moves[i-1].priority < priority; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = move{c, priority}
		if count == len(moves) {
			floor = moves[count-1].priority + 1
		}
	}
	return moves[:count]
}
