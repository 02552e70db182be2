package engine

// Level is how well the computer plays.
type Level string

// The levels. Above Easy, none misses a win in one or fails to block one.
const (
	Easy   Level = "easy"   // plays near the action, and overlooks things
	Medium Level = "medium" // judges the board as it stands, without looking ahead
	Hard   Level = "hard"   // looks a few moves ahead
	Best   Level = "best"   // thinks for up to a second, and is perfect where it finds a proof
)

// Levels lists the levels from the weakest up.
var Levels = []Level{Easy, Medium, Hard, Best}
