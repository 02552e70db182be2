package threats

// A score beyond ±proved is a proof, and says about how many marks are on the
// board at the end: the fewer, the better for the winner. Anything else is a guess.
const (
	maxGuess = 10000
	proved   = 20000
	infinity = 30000
)

func isProved(score int) bool { return score > proved || score < -proved }

// winIn is the score of a win in so many moves, counting both players'.
func (b *board) winIn(moves int) int { return proved + 1 + maxCells + b.free - moves }

// A node is a position whose moves are being searched.
type node struct {
	depth, alpha, beta int
	guess              int // the evaluation
	threatened         bool
	hint               cell // the best move of an earlier visit
}

// negamax is a principal variation search. Moves are skipped only once another
// is known not to lose by force, and the window never passes ±proved, so a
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
	}

	calm := !s.has(other, unstoppable)
	if calm && depth <= 0 {
		return s.leaf(beta)
	}

	known := s.table.find(s.hash)
	if known != nil && known.settles(depth, alpha, beta) {
		return int(known.score)
	}
	n := node{depth: depth, alpha: alpha, beta: beta, guess: s.evaluate(s.judgement), hint: noCell}
	if calm && n.farAhead() {
		return n.guess
	}
	if known != nil {
		n.hint = known.best
	} else if length := s.winByFours(noCell, maxFours); length > 0 {
		return s.winIn(length)
	}
	if depth <= -horizon || calm && n.farBehind() {
		return n.guess
	}

	var set cellSet
	set, n.threatened = s.candidates()
	found := s.tryAll(&n, &set)
	if !s.stopped {
		s.table.store(found)
	}
	return int(found.score)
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

// tryAll searches the moves in set, the likeliest first.
func (s *Searcher) tryAll(n *node, set *cellSet) entry {
	found := entry{hash: s.hash, best: n.hint, depth: int16(n.depth), bound: atMost, search: s.searches}
	best := -s.winIn(4) // what the moves outside the set would score
	var buffer [maxWidth]move
	var moves []move
	var top int16 // the highest priority
	listed := false
	for rank := 0; !s.stopped; rank++ {
		safe := best > -proved
		next := move{n.hint, top}
		if rank > 0 || !set.holds(n.hint) {
			if len(moves) == 0 && !(listed && safe) {
				near := s.nearest(set)
				moves = s.likeliest(buffer[:n.width()], &near, n.threatened)
			}
			if len(moves) == 0 {
				break
			}
			if next, moves = moves[0], moves[1:]; !listed {
				top, listed = next.priority, true
			}
		}
		set.flip(next.cell)
		gap := int(top - next.priority)
		if safe && s.needless(n, next.cell, gap) {
			continue
		}
		score := s.scout(next.cell, rank, n.depth-s.cost(n, next.cell), n.reduction(rank, gap), n.alpha, n.beta)
		if score > best {
			best = score
			if !safe || score > n.alpha {
				found.best = next.cell
			}
		}
		if best >= n.beta {
			found.bound = atLeast
			s.remember(next.cell, liked, max(n.depth, 0))
			break
		}
		if best > n.alpha {
			n.alpha, found.bound = best, atLeast|atMost
		} else {
			s.remember(next.cell, -disliked, max(n.depth, 0)/4-fullMove/2)
		}
	}
	found.score = int16(best)
	return found
}

// scout scores the move that is rank-th in order. After the first, a move is
// given a shallower search that only asks whether it beats alpha, and a full
// one only if it does.
func (s *Searcher) scout(c cell, rank, depth, reduction, alpha, beta int) int {
	if rank == 0 {
		return s.try(c, depth, alpha, beta)
	}
	reduction = min(reduction, max(depth, 0))
	s.play(c)
	score := -s.negamax(depth-reduction, -alpha-1, -alpha)
	if score > alpha && score < proved && reduction > 0 {
		score = -s.negamax(depth, -alpha-1, -alpha)
	}
	if score > alpha && score < beta {
		score = -s.negamax(depth, -beta, -alpha)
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
