package threats

import "math/bits"

// Depth is counted in parts of a move, so that forced moves can cost less.
const fullMove = 16

const maxWidth = 32

// These were set by matches of the search against itself.
const (
	// Depths.
	horizon        = 24 // how far below zero a threat is still followed
	replyCost      = 8
	fourCost       = 14
	lateCut        = 28
	unlikelyCut    = 5
	behindCut      = 6
	unhintedCut    = 4
	mainLineRelief = 10

	// Scores.
	aheadBase     = 30
	aheadPerMove  = 70
	behindPerMove = 250

	// Counts of moves.
	widthBase   = 4
	widthGrowth = 24

	// Priorities.
	gapBase    = 250
	gapPerMove = 40
	liked      = 200
	disliked   = 80
	memory     = 128
)

// scouting reports whether the search only asks if the score beats alpha.
func (n *node) scouting() bool { return n.beta-n.alpha == 1 }

// farAhead reports whether the depth that is left could hardly bring the score below beta.
func (n *node) farAhead() bool {
	return n.scouting() && n.beta > -maxGuess && n.guess-aheadBase-aheadPerMove*n.depth/fullMove >= n.beta
}

// farBehind reports whether it could hardly bring the score above alpha.
func (n *node) farBehind() bool {
	return n.scouting() && n.alpha < maxGuess && n.guess+behindPerMove*(n.depth+fullMove)/fullMove <= n.alpha
}

// width is how many moves are tried, unless they all lose.
func (n *node) width() int {
	width := widthBase + widthGrowth*max(n.depth, 0)/fullMove/16
	if n.threatened {
		width += 4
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
	switch {
	case s.spots[c].patterns[s.mover].threat() == forcing:
		return fourCost
	case n.threatened:
		return replyCost
	}
	return fullMove
}

// reduction is how much less deeply a late or unlikely move is first searched.
func (n *node) reduction(rank, gap int) int {
	reduction := lateCut*bits.Len(uint(rank))*bits.Len(uint(max(n.depth, 0)/fullMove))/16 + unlikelyCut*gap/priorityScale
	if !n.scouting() {
		reduction -= mainLineRelief
	} else if n.guess < n.alpha {
		reduction += behindCut
	}
	if n.hint == noCell {
		reduction += unhintedCut
	}
	return max(reduction, 0)
}
