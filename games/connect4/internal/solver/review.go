package solver

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/connect4"
)

// Review finds the last move that changed a game's value, in under five seconds.
// The states are the game's own, from the first to the last. It draws no scene.
func Review(ctx context.Context, states []connect4.State) (arcade.Review, error) {
	review := review(ctx, states, toReview)
	if err := ctx.Err(); err != nil {
		return arcade.Review{}, err
	}
	return review, nil
}

// review starts from the end, where proofs are cheap and help with the next.
func review(ctx context.Context, states []connect4.State, allowed allowance) arcade.Review {
	ctx, cancel := context.WithTimeout(ctx, allowed.time)
	defer cancel()
	var s prover
	defer s.release()
	prove := func(state connect4.State) (arcade.Value, cells) {
		switch outcome := state.Outcome(); {
		case outcome.Won:
			return arcade.Loss, 0
		case outcome.Over:
			return arcade.Draw, 0
		}
		return s.prove(ctx, positionOf(state), allowed.positions-s.searched)
	}

	found := arcade.Review{Flawless: true}
	found.Opening, _ = prove(states[0])
	value, _ := prove(states[len(states)-1])
	for number := len(states) - 1; number > 0; number-- {
		after := value.Opposite()
		if after == arcade.Win {
			value = arcade.Win // The move played is the proof.
			continue
		}
		p := positionOf(states[number-1])
		landed, _ := states[number].Last()
		played := p.moveIn(landed.X)

		var better cells
		if value, better = prove(states[number-1]); value == arcade.Unknown && after == arcade.Loss {
			value, better = p.otherThan(played)
		}
		switch {
		case after == arcade.Unknown, after == arcade.Draw && value == arcade.Unknown:
			found.Flawless = false
		case value != after:
			if value != arcade.Unknown {
				better = p.bestMove(value, better)
			}
			found.Flawless, found.Turning = false, &arcade.Turning{
				Number: number, Seat: states[number-1].Next(),
				Played: played.drop(), Better: better.drop(), Before: value, After: after,
			}
			return found
		}
	}
	return found
}

// otherThan guesses at a better move than one that lost. If the rest are seen
// to lose as well, that proves the position lost.
func (p position) otherThan(loser cells) (arcade.Value, cells) {
	others := slices.DeleteFunc(p.scoreMoves(guessDepth), func(m scoredMove) bool {
		return m.move == loser || m.score <= -wonScore
	})
	if len(others) == 0 {
		return arcade.Loss, 0
	}
	return arcade.Unknown, topMove(others).move
}
