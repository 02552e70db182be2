// Package rps plays rock-paper-scissors with any list of moves.
//
// Adding a name to a [List] is all it takes to add a move, because [Compare]
// needs only the positions of two moves to say which is the stronger.
package rps

import "strconv"

// Result is how a throw went for one player.
type Result int

// The results of a throw.
const (
	Draw Result = iota
	Win
	Lose
)

// String returns "win", "lose" or "draw".
func (r Result) String() string {
	switch r {
	case Draw:
		return "draw"
	case Win:
		return "win"
	case Lose:
		return "lose"
	}
	return "Result(" + strconv.Itoa(int(r)) + ")"
}

// Compare returns the result for the move at index a against the move at index
// b. The later move is the stronger if their distance is odd, else the earlier.
func Compare(a, b int) Result {
	later, odd := a > b, (a-b)%2 != 0
	switch {
	case a == b:
		return Draw
	case later == odd:
		return Win
	default:
		return Lose
	}
}
