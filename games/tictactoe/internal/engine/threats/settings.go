package threats

// Depth is counted in parts of a move, so that forced moves can cost less.
const fullMove = 16

// These were set by matches of the search against itself.
const (
	// The depth that a move uses up, where it is not a full move.
	threeCost   = 13 // an open three
	fourCost    = 22 // a four, and its block
	replyCost   = 7  // a defence against a threat
	counterCost = 6  // a four that only puts off a threat

	// Depths at which the search changes its ways.
	horizon       = 40  // this far below zero, even an open three is left unanswered
	waryDepth     = 64  // from here, a lead is not trusted before a look for threats
	singularDepth = 128 // from here, a move with no rival is searched deeper

	// Depth taken from a move's first search.
	lateCut        = 29 // in sixteenths, for each doubling of its rank and of the depth
	unlikelyCut    = 13 // for each priorityScale that it trails the likeliest by
	behindCut      = 7  // when the evaluation is below alpha
	deficitCut     = 9  // and again for each ScoreScale that it is below
	unhintedCut    = 4  // on a first visit
	mainLineRelief = 7  // given back on the best line so far

	// Margins of score. Those for each move grow with the depth that is left.
	aheadBase      = 15
	aheadPerMove   = 34
	aheadCurve     = 4 // for the square of the depth
	behindPerMove  = 330
	singularMargin = 110
	window         = 30 // around the last pass's score

	// How many moves are tried.
	rootWidth   = 12
	widthBase   = 5
	widthGrowth = 40 // in sixteenths, for each move of depth
	threatWidth = 3  // more under a threat
	lostWidth   = 2  // more if all have lost

	// Priorities.
	gapBase     = 430 // a move that trails the likeliest by more is skipped
	gapPerMove  = 38
	liked       = 200
	disliked    = 80
	killerBonus = 35
	answerBonus = 100
)
