package solver

// followUpStops is true if the player to move cannot reach a goal against one
// simple plan: answer every disc by playing on top of it. The plan decides who
// gets each empty cell, so that no search is needed. The threats are the follower's.
//
// The second player, following up, gets the even rows. The first player cannot
// do the same, as an odd number of cells is left. But a threat on an odd row
// puts that right: in its column the follower takes the odd rows, and the game
// ends before the cell that is left over.
func (p position) followUpStops(g goal, threats cells) bool {
	empty, moves := p.empty(), p.moves()
	rows := evenRows
	if !p.firstPlayerMoves() {
		oddThreats := threats & oddRows &^ moves
		if oddThreats == 0 {
			return g == win && !(p.mine | empty).hasFour()
		}
		rows ^= columnCells(oddThreats.column())
	}
	// A cell of the follower's rows that can be played now has no disc to follow.
	// Such cells come in pairs, and whichever the mover takes, the follower takes another.
	loose := moves & rows
	followers := empty & rows &^ loose
	movers := p.mine | empty&^rows&^(threats&followers).andAbove()

	if g == draw && !(p.theirs | followers).hasFour() {
		return false
	}
	if loose.count() == 2 {
		return !(movers | loose.first()).hasFour() && !(movers | loose&^loose.first()).hasFour()
	}
	return !(movers | loose).hasFour()
}
