package engine

import (
	"context"
	"fmt"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// Turning is the move at which a game turned: the last that changed its value.
type Turning struct {
	// Found says whether there is such a move to show.
	Found          bool
	Number         int // counted from 1
	Seat           games.Seat
	Played, Better tictactoe.Space
	// Before and After are the values for Seat. After is always proved. Before
	// is Unknown if Better is only the engine's preference.
	Before, After Value

	// Flawless is set if it is proved that no move changed the value.
	Flawless bool
	// Opening is the value of the empty board, for the first player.
	Opening Value
}

// Review finds where a game turned, in up to about five seconds. The moves need
// not finish the game. An illegal one gets a games.Refusal that names it.
func Review(ctx context.Context, game tictactoe.Game, moves []tictactoe.Space) (Turning, error) {
	states, err := replay(game, moves)
	if err != nil {
		return Turning{}, err
	}
	r := reviewer{analyst: newAnalyst(states[0].Game()), left: 4 * oneSecond}
	turning := r.walkBack(ctx, states, moves)
	turning.Opening = Unknown
	if r.solver != nil {
		turning.Opening = r.prove(ctx, states[0], oneSecond, 0).Value
	}
	if err := ctx.Err(); err != nil {
		return Turning{}, err
	}
	return turning, nil
}

// replay returns the position before each move, and the one after the last.
func replay(game tictactoe.Game, moves []tictactoe.Space) ([]tictactoe.State, error) {
	start, err := game.Start(0)
	if err != nil {
		return nil, err
	}
	states := []tictactoe.State{start.(tictactoe.State)}
	for i, move := range moves {
		next, err := states[i].Play(states[i].Next(), move.Move())
		if err != nil {
			return nil, games.Refusal(fmt.Sprintf("Move %d (%s) cannot be played. %v", i+1, move.Move(), err))
		}
		states = append(states, next.(tictactoe.State))
	}
	return states, nil
}

// reviewer shares one allowance of effort among the positions of a game.
type reviewer struct {
	analyst
	left effort
}

// walkBack starts from the end, where proofs are cheap and help with the next.
func (r *reviewer) walkBack(ctx context.Context, states []tictactoe.State, moves []tictactoe.Space) Turning {
	value := r.examine(ctx, states[len(moves)]).Value
	proved := value != Unknown
	for i := len(moves) - 1; i >= 0 && ctx.Err() == nil; i-- {
		after := value.opposite()
		if after == Win {
			value = Win // the move played is the proof
			continue
		}
		before := r.examine(ctx, states[i])
		if before.Value == Unknown && after == Loss && before.Best == moves[i] {
			before.Best = runnerUp(states[i], moves[i])
		}
		changed := before.Value != after && before.Best != moves[i]
		if changed && (after == Loss || after == Draw && before.Value == Win) {
			return Turning{
				Found: true, Number: i + 1, Seat: states[i].Next(),
				Played: moves[i], Better: before.Best, Before: before.Value, After: after,
			}
		}
		value = before.Value
		proved = proved && value != Unknown
	}
	return Turning{Flawless: proved}
}

// examine may use a quarter of what is left, and is charged for it only if it
// proves nothing or had to work hard.
func (r *reviewer) examine(ctx context.Context, state tictactoe.State) Analysis {
	switch outcome := state.Outcome(); {
	case outcome.Won:
		return Analysis{Value: Loss}
	case outcome.Over:
		return Analysis{Value: Draw}
	}
	share := r.left / 4
	analysis := r.analyze(ctx, state, share)
	if analysis.Value != Unknown {
		share = min(share, effort(analysis.Positions)/effort(oneSecond.limits().Positions))
	}
	r.left -= share
	return analysis
}

// runnerUp is the likeliest move other than one that is known to lose.
func runnerUp(state tictactoe.State, loser tictactoe.Space) tictactoe.Space {
	return topRated(state, func(g glance) float64 {
		if g.space == loser {
			return -1
		}
		return g.attack + g.defence
	})
}
