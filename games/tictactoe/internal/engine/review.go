package engine

import (
	"context"
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// Review finds where a game turned, in up to about five seconds. The turns need
// not finish the game. An illegal one gets a games.Refusal that names it.
func Review(ctx context.Context, opening tictactoe.State, turns []games.Turn) (arcade.Review, error) {
	states, err := replay(opening, turns)
	if err != nil {
		return arcade.Review{}, err
	}
	r := reviewer{analyst: newAnalyst(opening.Game()), left: 4 * oneSecond}
	review := r.walkBack(ctx, states)
	review.Opening = arcade.Unknown
	if r.solver != nil {
		review.Opening = r.prove(ctx, opening, oneSecond, 0).Value
	}
	if err := ctx.Err(); err != nil {
		return arcade.Review{}, err
	}
	return review, nil
}

// replay returns the position before each move, and the one after the last.
func replay(opening tictactoe.State, turns []games.Turn) ([]tictactoe.State, error) {
	states := []tictactoe.State{opening}
	for i, turn := range turns {
		next, err := states[i].Play(turn.Seat, turn.Move)
		if err != nil {
			return nil, games.Refusal(fmt.Sprintf("Move %d (%s) cannot be played. %v", i+1, turn.Move, err))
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
func (r *reviewer) walkBack(ctx context.Context, states []tictactoe.State) arcade.Review {
	value := r.examine(ctx, states[len(states)-1]).Value
	proved := value != arcade.Unknown
	for i := len(states) - 2; i >= 0 && ctx.Err() == nil; i-- {
		after := value.Opposite()
		if after == arcade.Win {
			value = arcade.Win // the move played is the proof
			continue
		}
		space, _ := states[i+1].Last()
		played, before := space.Move(), r.examine(ctx, states[i])
		if before.Value == arcade.Unknown && after == arcade.Loss && before.Best == played {
			before.Best = runnerUp(states[i], space)
		}
		changed := before.Value != after && before.Best != played
		if changed && (after == arcade.Loss || after == arcade.Draw && before.Value == arcade.Win) {
			return arcade.Review{Turning: &arcade.Turning{
				Number: i + 1, Seat: states[i].Next(),
				Played: played, Better: before.Best, Before: before.Value, After: after,
			}}
		}
		value = before.Value
		proved = proved && value != arcade.Unknown
	}
	return arcade.Review{Flawless: proved}
}

// examine may use a quarter of what is left, and is charged for it only if it
// proves nothing or had to work hard.
func (r *reviewer) examine(ctx context.Context, state tictactoe.State) arcade.Evaluation {
	switch outcome := state.Outcome(); {
	case outcome.Won:
		return arcade.Evaluation{Value: arcade.Loss}
	case outcome.Over:
		return arcade.Evaluation{Value: arcade.Draw}
	}
	share := r.left / 4
	analysis := r.analyze(ctx, state, share)
	if analysis.Value != arcade.Unknown {
		share = min(share, effort(analysis.Positions)/effort(oneSecond.limits().Positions))
	}
	r.left -= share
	return analysis
}

// runnerUp is the likeliest move other than one that is known to lose.
func runnerUp(state tictactoe.State, loser tictactoe.Space) games.Move {
	return topRated(state, func(g glance) float64 {
		if g.space == loser {
			return -1
		}
		return g.attack + g.defence
	})
}
