package threats

import "math/bits"

// A score beyond ±proved is a proof, and says how many marks are on the board
// at the end: the fewer, the better for the winner. Anything else is a guess.
const (
	maxGuess = 10000
	proved   = 20000
	infinity = 30000
)

// Depth is counted in parts of a move, so that forced moves can cost less.
const (
	fullMove = 4
	// horizon is how far past depth zero open threes are still answered.
	horizon = -2 * fullMove
	// margin is how much a move of depth is expected to change a score at most.
	margin = 70
)

func isProved(score int) bool { return score > proved || score < -proved }

// winIn is the score of a win in so many moves, counting both players'.
func (b *board) winIn(moves int) int { return proved + 1 + maxCells + b.free - moves }

// negamax is a principal variation search. Moves are skipped only once another
// is known not to lose by force, and the window never passes ±proved, so a
// proved score has met every defence however much else was pruned.
func (s *searcher) negamax(depth, alpha, beta int) int {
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

	slot, hint := s.table.slot(s.hash), noCell
	if slot.hash == s.hash {
		if slot.settles(depth, alpha, beta) {
			return int(slot.score)
		}
		hint = slot.best
	} else if length := s.winByFours(noCell, maxFours); length > 0 {
		return s.winIn(length)
	}

	set := s.candidates()
	threatened := s.has(other, unstoppable)
	guess, best := s.evaluate(), -s.winIn(4)
	switch {
	case depth <= horizon:
		return guess
	case threatened:
	case depth <= 0:
		if guess >= beta || !s.has(me, doubleThree) {
			return guess
		}
		set, best = s.threats[me][doubleThree], guess
	case beta-alpha == 1 && depth <= 4*fullMove && guess-margin*depth/fullMove >= beta:
		return guess
	}

	found := s.tryAll(&set, hint, best, depth, alpha, beta)
	if !s.stopped {
		*slot = found
	}
	return int(found.score)
}

// tryAll searches the moves in set for one that scores more than best.
func (s *searcher) tryAll(set *cellSet, hint cell, best, depth, alpha, beta int) entry {
	found := entry{hash: s.hash, best: hint, depth: int16(depth), bound: atMost}
	threatened := s.has(s.mover^1, unstoppable)
	width := 4 + 2*max(depth, 0)/fullMove
	start := len(s.moves)
	s.moves = s.list(s.moves, set, hint)
	moves := s.moves[start:]
	for i := 0; i < len(moves) && !s.stopped; i++ {
		safe := best > -proved
		if safe && i >= width && !threatened {
			break
		}
		c := pick(moves[i:])
		cost := fullMove
		if threatened {
			if s.rated[c][s.mover].threat != forcing {
				cost = fullMove / 2
			} else if safe && depth <= 0 {
				continue
			}
		}
		score := s.scout(c, i, depth-cost, alpha, beta)
		if score > best {
			best = score
			if !safe || score > alpha {
				found.best = c
			}
		}
		if best >= beta {
			found.bound = atLeast
			break
		}
		if best > alpha {
			alpha, found.bound = best, atLeast|atMost
		}
	}
	s.moves = s.moves[:start]
	found.score = int16(best)
	return found
}

// scout scores the move that is rank-th in order. A late move is first given a
// shallow search that only asks whether it beats alpha.
func (s *searcher) scout(c cell, rank, depth, alpha, beta int) int {
	if rank == 0 {
		return s.try(c, depth, alpha, beta)
	}
	reduction := 0
	if depth >= fullMove && rank > 1 {
		reduction = min(depth, bits.Len(uint(rank))*bits.Len(uint(depth))/2)
	}
	score := s.try(c, depth-reduction, alpha, alpha+1)
	if score > alpha && score < proved && reduction > 0 {
		score = s.try(c, depth, alpha, alpha+1)
	}
	if score > alpha && score < beta {
		score = s.try(c, depth, alpha, beta)
	}
	return score
}

// try returns the mover's score after playing c.
func (s *searcher) try(c cell, depth, alpha, beta int) int {
	token := s.play(c)
	score := -s.negamax(depth, -beta, -alpha)
	s.undo(c, token)
	return score
}
