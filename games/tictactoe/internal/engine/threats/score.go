package threats

// A score is for the player to move, and is of one of three kinds:
//
//   - Up to ±maxGuess, it is a guess.
//   - Beyond ±proved, it is a proof, and says about how many marks are on the
//     board at the end: the fewer, the better for the winner.
//   - In between, it is a likely result: a win against every defence that was
//     tried, which is worth a proof less doubt.
const (
	maxGuess = 10000
	doubt    = 9000
	proved   = 20000
	infinity = 30000
)

func isGuess(score int) bool  { return -maxGuess <= score && score <= maxGuess }
func isProved(score int) bool { return score > proved || score < -proved }
func isLikely(score int) bool { return !isGuess(score) && !isProved(score) }
func isLost(score int) bool   { return score < -maxGuess }

// winIn is the score of a win in so many moves, counting both players'.
func (b *board) winIn(moves int) int { return proved + 1 + maxCells + b.free - moves }
