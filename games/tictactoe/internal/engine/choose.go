// Package engine plays and analyses tic-tac-toe on any board. It proves what
// it can with package exact, and leaves the rest to package threats.
package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

// The levels. Above Easy, none misses a win in one or fails to block one.
const (
	Easy   = "easy"   // plays near the action, and overlooks things
	Medium = "medium" // judges the board as it stands, without looking ahead
	Hard   = "hard"   // looks a few moves ahead
	Best   = "best"   // thinks for up to a second, and is perfect where it finds a proof
)

// Levels lists the levels from the weakest up.
var Levels = []string{Easy, Medium, Hard, Best}

// Choose returns the move of a player of the given level. The seed varies its
// play. It fails if the game is over, the level is unknown or ctx ends.
func Choose(ctx context.Context, state tictactoe.State, level string, seed uint64) (games.Move, error) {
	if state.Outcome().Over {
		return "", games.ErrOver
	}
	// One seed may serve a whole game, so each turn draws from its own stream.
	turn := marksOn(state)
	random := rand.New(rand.NewPCG(seed, uint64(turn)))
	var move games.Move
	switch level {
	case Easy:
		move = carelessMove(state, random)
	case Medium:
		move = greedyMove(state, random)
	case Hard:
		move = searchedMove(ctx, state, random, threats.Limits{Positions: 3_000, Depth: 3, Time: 100 * time.Millisecond})
	case Best:
		move = bestMove(ctx, state, random)
	default:
		return "", fmt.Errorf("there is no level %q", level)
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return move, nil
}

func bestMove(ctx context.Context, state tictactoe.State, random *rand.Rand) games.Move {
	share := oneSecond
	if a := newAnalyst(state.Game()); a.solver != nil {
		share /= 2
		if proof := a.prove(ctx, state, share, random.Uint64()); proof.Value != arcade.Unknown {
			return proof.Best
		}
	}
	return searchedMove(ctx, state, random, share.limits())
}

// searchedMove asks package threats, which always gives the same answer. So
// that games differ, the first mark (on a large board, the reply too) is left to
// greedyMove, which has some chance in it.
func searchedMove(ctx context.Context, state tictactoe.State, random *rand.Rand, limits threats.Limits) games.Move {
	if marks := marksOn(state); marks == 0 || marks == 1 && state.Game().Win > 3 {
		return greedyMove(state, random)
	}
	limits.Brisk = true
	return threats.Search(ctx, state, limits).Best.Move()
}
