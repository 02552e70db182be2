package threats

import "math/bits"

// maxWidth is the most moves that are sorted at once.
const maxWidth = 32

// scouting reports whether the search only asks if the score beats alpha.
func (n *node) scouting() bool { return n.beta-n.alpha == 1 }

// farAhead reports whether the depth that is left could hardly bring the score below beta.
func (n *node) farAhead() bool {
	margin := aheadBase + (aheadPerMove+aheadCurve*n.depth/fullMove)*n.depth/fullMove
	return n.scouting() && n.beta > -maxGuess && n.guess-margin >= n.beta
}

// farBehind reports whether it could hardly bring the score above alpha.
func (n *node) farBehind() bool {
	return n.scouting() && n.alpha < maxGuess && n.guess+behindPerMove*(n.depth+fullMove)/fullMove <= n.alpha
}

// trusts reports whether an earlier search was deep enough to ask if its move is singular.
func (n *node) trusts(known entry) bool {
	return n.depth >= singularDepth && int(known.depth) >= n.depth-3*fullMove &&
		known.bound&atLeast != 0 && isGuess(int(known.score))
}

// hopeless reports whether to give up after rank moves have all lost. To try
// the hundreds that are left is only worth it for a proof.
func (s *Searcher) hopeless(n *node, rank int) bool {
	return !s.proving && !n.threatened && rank >= n.width()+lostWidth
}

// width is how many moves are tried, unless they all lose.
func (n *node) width() int {
	width := widthBase + widthGrowth*max(n.depth, 0)/fullMove/16
	if n.threatened {
		width += threatWidth
	}
	return min(width, maxWidth)
}

// needless reports whether to skip c, whose priority is gap below the highest.
func (s *Searcher) needless(n *node, c cell, gap int) bool {
	return n.depth <= 0 && s.spots[c].patterns[s.mover].threat() == forcing ||
		gap > gapBase+gapPerMove*n.depth/fullMove
}

// cost is the depth that playing c uses up.
func (s *Searcher) cost(n *node, c cell) int {
	switch p := s.spots[c].patterns[s.mover]; {
	case p.threat() == forcing && n.threatened:
		return counterCost
	case p.threat() == forcing:
		return fourCost
	case n.threatened:
		return replyCost
	case s.catalog.entries[p.number()].best >= openThree:
		return threeCost
	}
	return fullMove
}

// reduction is how much less deeply a late or unlikely move is first searched.
func (n *node) reduction(rank, gap int) int {
	reduction := lateCut*bits.Len(uint(rank))*bits.Len(uint(max(n.depth, 0)/fullMove))/16 + unlikelyCut*gap/priorityScale
	if !n.scouting() {
		reduction -= mainLineRelief
	} else if n.guess < n.alpha {
		reduction += behindCut + deficitCut*min(n.alpha-n.guess, 2*ScoreScale)/ScoreScale
	}
	if n.hint == noCell {
		reduction += unhintedCut
	}
	return max(reduction, 0)
}
