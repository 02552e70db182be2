package engine

import (
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

// effort is an amount of thinking. It is spent as a count of positions, so a
// search ends even where the clock stands still.
type effort float64

// oneSecond is what a slow core gets through in a little under a second.
const oneSecond effort = 1

func (e effort) limits() threats.Limits {
	const positionsPerSecond = 500_000
	return threats.Limits{
		Positions: 1 + int(e*positionsPerSecond),
		Time:      time.Millisecond + time.Duration(e*effort(900*time.Millisecond)),
	}
}

// proofBudget shrinks as boards grow, since each position has more lines to read.
func (e effort) proofBudget(game tictactoe.Game) int {
	const cellsPerSecond = 40_000_000
	return int(e*cellsPerSecond) / (game.Width * game.Height)
}
