package terminal

import (
	"fmt"

	"github.com/clubcade/clubcade/games"
)

// Run is one go at a real-time game, with all it takes to replay it.
type Run struct {
	Game    games.Game
	Seed    uint64
	Turns   []games.Turn
	Outcome games.Outcome
	// Scores has each seat's points, in a game for two.
	Scores []int
}

// Standing is the score of a lone player, or of two.
func (r Run) Standing() string {
	if len(r.Scores) < 2 {
		return fmt.Sprintf("Score %d", r.Outcome.Score)
	}
	return fmt.Sprintf("%s %d, %s %d", keyNames[games.First], r.Scores[games.First], keyNames[games.Second], r.Scores[games.Second])
}

func (r Run) result() string {
	switch {
	case r.Game.Seats() == 1:
		return soloStatus(r.Outcome)
	case r.Outcome.Won:
		return fmt.Sprintf("Player %d wins! %s.", r.Outcome.Winner+1, r.Standing())
	default:
		return fmt.Sprintf("A tie! %s.", r.Standing())
	}
}

func scoresOf(state games.State) []int {
	if scored, ok := state.(games.Scored); ok {
		return scored.Scores()
	}
	return nil
}
