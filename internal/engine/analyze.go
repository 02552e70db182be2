package engine

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine/exact"
	"github.com/clubcade/clubcade/internal/engine/threats"
)

// Value is the result of best play, for the player to move.
type Value string

// Every value but Unknown is proved.
const (
	Win     Value = "win"
	Draw    Value = "draw"
	Loss    Value = "loss"
	Unknown Value = "unknown"
)

// opposite is the same result as the other player sees it.
func (v Value) opposite() Value {
	switch v {
	case Win:
		return Loss
	case Loss:
		return Win
	}
	return v
}

// Analysis is a position's value, a move that keeps it, and how many positions
// were searched. If the value is Unknown, Best is only the engine's preference.
type Analysis struct {
	Value     Value
	Best      tictactoe.Space
	Positions int
}

// Analyze thinks about a position for up to about two seconds. A finished one
// gets a games.Refusal.
func Analyze(ctx context.Context, state tictactoe.State) (Analysis, error) {
	if state.Outcome().Over {
		return Analysis{}, games.Refusal("This game is over, so there is no move to find. Leave out its last move.")
	}
	analysis := newAnalyst(state.Game()).analyze(ctx, state, 2*oneSecond)
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	return analysis, nil
}

// effort is an amount of thinking. It is spent as a count of positions, so a
// search ends even where the clock stands still.
type effort float64

// oneSecond is what one core gets through in a little under a second.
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

// analyst examines positions of one game.
type analyst struct {
	solver *exact.Solver // nil if the board is too large
}

func newAnalyst(game tictactoe.Game) analyst {
	solver, _ := exact.New(game)
	return analyst{solver}
}

// analyze gives most of its effort to a full proof, where one is possible.
func (a analyst) analyze(ctx context.Context, state tictactoe.State, share effort) Analysis {
	var proof Analysis
	if a.solver != nil {
		if proof = a.prove(ctx, state, share*3/4, 0); proof.Value != Unknown {
			return proof
		}
		share /= 4
	}
	found := threats.Search(ctx, state, share.limits())
	analysis := Analysis{Value: Unknown, Best: found.Best, Positions: proof.Positions + found.Positions}
	switch {
	case found.Win:
		analysis.Value = Win
	case found.Loss:
		analysis.Value = Loss
	}
	return analysis
}

func (a analyst) prove(ctx context.Context, state tictactoe.State, share effort, seed uint64) Analysis {
	values := [...]Value{exact.Unknown: Unknown, exact.Loss: Loss, exact.Draw: Draw, exact.Win: Win}
	result := a.solver.Solve(ctx, state, share.proofBudget(state.Game()), seed)
	return Analysis{Value: values[result.Value], Best: result.Best, Positions: result.Positions}
}
