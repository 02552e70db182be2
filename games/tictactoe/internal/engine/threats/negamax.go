package threats

// A node is a position whose moves are being searched.
type node struct {
	depth, alpha, beta int
	guess              int // the evaluation
	threatened         bool
	hint               cell // the best move of an earlier visit
	extension          int  // more depth for the hint
}

// negamax is a principal variation search. A position counts as a proved loss
// only once every move has lost, and the window never passes ±proved, so a
// proved score has met every defence however much else was pruned.
func (s *Searcher) negamax(depth, alpha, beta int) int {
	me, other := s.mover, s.mover^1
	switch {
	case !s.visit() || s.free == 0:
		return 0
	case s.has(me, winning):
		return s.winIn(1)
	case s.counts[other][winning] > 1:
		return -s.winIn(2)
	case s.has(other, winning):
		return s.try(s.threats[other][winning].first(), depth, alpha, beta)
	case s.has(me, unstoppable):
		return s.winIn(3)
	case depth <= 0 && !s.has(other, unstoppable):
		return s.leaf(beta)
	}
	return s.branch(&node{depth: depth, alpha: alpha, beta: beta})
}

// leaf scores a position at the end of a line, where only fours are still played.
func (s *Searcher) leaf(beta int) int {
	guess := s.evaluate(s.judgement)
	if guess < beta {
		if length := s.winByFours(noCell, maxFours); length > 0 {
			return s.winIn(length)
		}
	}
	return guess
}

// branch scores a position in which the mover has a choice. It tries the cheap
// ways to an answer before it searches any move.
func (s *Searcher) branch(n *node) int {
	known := s.table.find(s.hash)
	if s.proving && isLikely(int(known.score)) {
		known.bound = 0
	}
	if known.settles(n.depth, n.alpha, n.beta) {
		return int(known.score)
	}
	n.guess, n.hint = known.correct(s.evaluate(s.judgement)), known.best
	calm := !s.has(s.mover^1, unstoppable)
	if calm && n.depth < waryDepth && n.farAhead() {
		return n.guess
	}
	if n.hint == noCell { // or else an earlier visit has looked
		if length := s.winByFours(noCell, maxFours); length > 0 {
			return s.winIn(length)
		}
	}
	if n.depth <= -horizon || calm && n.farBehind() {
		return n.guess
	}

	var set cellSet
	if set, n.threatened = s.candidates(); !n.threatened && n.farAhead() {
		return n.guess
	}
	if n.trusts(known) && set.holds(n.hint) {
		switch bar := int(known.score) - singularMargin; {
		case !s.rivalled(n, set, bar):
			n.extension = fullMove
		case bar >= n.beta && isGuess(n.beta):
			return bar // two moves are good enough
		}
	}
	found := s.tryAll(n, &set)
	if !s.stopped {
		s.table.store(found)
	}
	return int(found.score)
}

// rivalled reports whether a shallow search finds a move besides the hint that
// reaches bar. A move with no rival is called singular, and much hangs on it.
func (s *Searcher) rivalled(n *node, set cellSet, bar int) bool {
	set.flip(n.hint)
	trial := node{depth: n.depth / 2, alpha: bar - 1, beta: bar, guess: n.guess, threatened: n.threatened, hint: noCell}
	return int(s.tryAll(&trial, &set).score) >= bar
}

// tryAll searches the moves in set, the likeliest first, and takes them out of it.
func (s *Searcher) tryAll(n *node, set *cellSet) entry {
	found := entry{hash: s.hash, best: n.hint, depth: int16(n.depth), bound: atMost, search: s.searches}
	best := -s.winIn(4) // what the moves outside the set would score
	moves := queue{set: set}
	for rank := 0; !s.stopped; rank++ {
		lost := isLost(best)
		c, gap := s.next(&moves, n, lost)
		if c == noCell {
			break
		}
		if lost && s.hopeless(n, rank) {
			if isProved(best) {
				best += doubt // as some moves are left untried
			}
			break
		}
		if !lost && s.needless(n, c, gap) {
			continue
		}
		score := s.scout(c, rank, n.depth-s.cost(n, c), n.reduction(rank, gap), n)
		if score > n.alpha || lost && score > best {
			found.best = c
		}
		if best = max(best, score); best >= n.beta {
			found.bound = atLeast
			s.history.refuted(s.board, c, n.depth)
			break
		}
		if best > n.alpha {
			n.alpha, found.bound = best, atLeast|atMost
		} else {
			s.history.failed(s.board, c, n.depth)
		}
	}
	found.score = int16(best)
	return found
}

// scout scores the move that is rank-th in order. After the first, a move is
// given a shallower search that only asks whether it beats alpha, and a full
// one only if it does.
func (s *Searcher) scout(c cell, rank, depth, reduction int, n *node) int {
	if rank == 0 {
		return s.try(c, depth+n.extension, n.alpha, n.beta)
	}
	reduction = min(reduction, max(depth, 0))
	s.play(c)
	score := -s.negamax(depth-reduction, -n.alpha-1, -n.alpha)
	if score > n.alpha && score < proved && reduction > 0 {
		score = -s.negamax(depth, -n.alpha-1, -n.alpha)
	}
	if score > n.alpha && score < n.beta {
		score = -s.negamax(depth, -n.beta, -n.alpha)
	}
	s.undo()
	return score
}

// try returns the mover's score after playing c.
func (s *Searcher) try(c cell, depth, alpha, beta int) int {
	s.play(c)
	score := -s.negamax(depth, -beta, -alpha)
	s.undo()
	return score
}
