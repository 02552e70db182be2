package threats

import (
	"math/bits"
	"slices"
)

// deepen searches one move deeper each pass, with the best move so far first.
// A pass that finds a likely result is repeated, to prove it or find its flaw.
func (s *Searcher) deepen() Result {
	if s.has(s.mover, winning) {
		return Result{Best: s.threats[s.mover][winning].first().space(), Score: s.winIn(1), Depth: 1}
	}
	moves := s.rootMoves()
	result := Result{Best: moves[0].cell.space()}
	for depth := 1; depth <= 2*s.free && (s.limits.Depth == 0 || depth <= s.limits.Depth); depth++ {
		score := s.searchAround(result.Score, moves, depth)
		if isLikely(score) && !s.stopped {
			s.proving, result.Score = true, score
			score = s.searchAround(score, moves, depth)
			s.proving = false
		}
		result.Best = moves[0].cell.space()
		if !s.stopped || score > -proved { // or else the moves not yet searched may hold
			result.Score = score
		}
		if s.stopped {
			break
		}
		result.Depth = depth
		if isProved(score) || s.limits.Brisk && len(moves) == 1 {
			break
		}
	}
	return result
}

// searchAround expects a score near the last one, which lets more be cut off,
// and widens its window for as long as it is wrong.
func (s *Searcher) searchAround(last int, moves []move, depth int) int {
	alpha, beta := -proved, proved
	if depth > 3 && isGuess(last) {
		alpha, beta = last-window, last+window
	}
	for margin := 2 * window; ; margin *= 2 {
		switch score := s.searchRoot(moves, &node{depth: depth * fullMove, alpha: alpha, beta: beta}); {
		case s.stopped || isProved(score) || alpha < score && score < beta:
			return score
		case score <= alpha:
			alpha = max(score-margin, -proved)
		default:
			beta = min(score+margin, proved)
		}
	}
}

// rootMoves lists the candidates, likeliest first and then most central.
func (s *Searcher) rootMoves() []move {
	set, threatened := s.candidates()
	if set.first() == noCell {
		set = s.threats[s.mover^1][unstoppable] // all is lost, but resist
	}
	moves := s.likeliest(make([]move, s.free), &set, threatened)
	slices.SortFunc(moves, func(a, b move) int {
		if a.priority != b.priority {
			return int(b.priority - a.priority)
		}
		return s.room(b.cell) - s.room(a.cell)
	})
	return moves
}

// searchRoot brings the best move to the front and returns its score.
func (s *Searcher) searchRoot(moves []move, root *node) int {
	best := -infinity
	for i, m := range moves {
		lost := isLost(best)
		if best >= root.beta || !lost && i >= rootWidth+2*root.depth/fullMove {
			break
		}
		gap := min(i, 20) * priorityScale / 5 // by rank, as earlier passes have changed the order
		score := s.scout(m.cell, i, root.depth-fullMove, root.reduction(i, gap), root)
		if s.stopped {
			break
		}
		// Among lost moves, the one that held out for the most passes stays in front.
		if score > root.alpha || lost && score > max(best, -proved) {
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
		best, root.alpha = max(best, score), max(root.alpha, score)
	}
	return best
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
