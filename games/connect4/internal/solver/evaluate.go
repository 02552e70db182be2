// Package solver plays and judges four in a row.
//
// It has two searches. One proves a position's value by searching to the end of
// the game. The other looks a few moves ahead and guesses: it plays the lower
// levels, and picks a move where there is no proof.
//
// Each call has a budget of positions, so that its answer is the same on any
// machine that is fast enough, and a time limit for those that are not. Calls
// share nothing, and keep no memory when they return.
package solver

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
)

// allowance is how much a proof may take.
type allowance struct {
	positions int
	time      time.Duration
}

var (
	toMove     = allowance{4_000_000, 900 * time.Millisecond}
	toEvaluate = allowance{8_000_000, 1800 * time.Millisecond}
	toReview   = allowance{20_000_000, 4500 * time.Millisecond}
)

// How many moves to look ahead, for a quicker win than a proof's, and for want of a proof.
const (
	quickWinDepth = 5
	guessDepth    = 9
)

// Evaluate judges an unfinished position, in under two seconds.
func Evaluate(ctx context.Context, state connect4.State) (arcade.Evaluation, error) {
	if state.Outcome().Over {
		return arcade.Evaluation{}, games.ErrOver
	}
	evaluation := evaluate(ctx, positionOf(state), toEvaluate)
	if err := ctx.Err(); err != nil {
		return arcade.Evaluation{}, err
	}
	return evaluation, nil
}

func evaluate(ctx context.Context, p position, allowed allowance) arcade.Evaluation {
	ctx, cancel := context.WithTimeout(ctx, allowed.time)
	defer cancel()
	var s prover
	defer s.release()

	value, move := s.prove(ctx, p, allowed.positions)
	return arcade.Evaluation{Value: value, Best: p.bestMove(value, move).drop(), Positions: s.searched}
}

// bestMove improves on the move of a proof, which does not care how long a game
// lasts: it takes a quick win, and puts off a loss.
func (p position) bestMove(value arcade.Value, proved cells) cells {
	switch value {
	case arcade.Win:
		if top := topMove(p.scoreMoves(quickWinDepth)); top.score >= wonScore {
			return top.move
		}
		return proved
	case arcade.Draw:
		return proved
	default:
		return topMove(p.scoreMoves(guessDepth)).move
	}
}

// drop is a move in the game's notation.
func (c cells) drop() games.Move { return connect4.Drop(c.column()) }
