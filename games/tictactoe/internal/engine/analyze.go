package engine

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/exact"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

// Analyze thinks about a position for up to about two seconds. A finished one
// gets a games.Refusal.
func Analyze(ctx context.Context, state tictactoe.State) (arcade.Evaluation, error) {
	if state.Outcome().Over {
		return arcade.Evaluation{}, games.Refusal("This game is over, so there is no move to find. Leave out its last move.")
	}
	analysis := newAnalyst(state.Game()).analyze(ctx, state, 2*oneSecond)
	if err := ctx.Err(); err != nil {
		return arcade.Evaluation{}, err
	}
	return analysis, nil
}

// analyst examines positions of one game.
type analyst struct {
	solver *exact.Solver // nil if the board is too large
}

func newAnalyst(game tictactoe.Game) analyst {
	solver, _ := exact.New(game)
	return analyst{solver}
}

// analyze gives most of its effort to a full proof, where one is possible.
func (a analyst) analyze(ctx context.Context, state tictactoe.State, share effort) arcade.Evaluation {
	var proof arcade.Evaluation
	if a.solver != nil {
		if proof = a.prove(ctx, state, share*3/4, 0); proof.Value != arcade.Unknown {
			return proof
		}
		share /= 4
	}
	found := threats.Search(ctx, state, share.limits())
	analysis := arcade.Evaluation{Value: arcade.Unknown, Best: found.Best.Move(), Positions: proof.Positions + found.Positions}
	switch {
	case found.Win:
		analysis.Value = arcade.Win
	case found.Loss:
		analysis.Value = arcade.Loss
	}
	return analysis
}

func (a analyst) prove(ctx context.Context, state tictactoe.State, share effort, seed uint64) arcade.Evaluation {
	result := a.solver.Solve(ctx, state, share.proofBudget(state.Game()), seed)
	return arcade.Evaluation{Value: result.Value, Best: result.Best.Move(), Positions: result.Positions}
}
