package solver

import (
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/connect4"
)

func TestReviewFindsTheLastMoveThatChangedTheValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		chance := rand.New(rand.NewPCG(5, 6))
		turned, flawless := 0, 0
		for range 60 {
			moves := lateGame(chance, 33)
			states := []connect4.State{stateAfter(t, moves)}
			var want arcade.Turning
			for state := states[0]; !state.Outcome().Over; states = append(states, state) {
				legal := state.Moves(state.Next())
				move := legal[chance.IntN(len(legal))]
				next := play(t, state, move)
				if before, after := valueByRules(t, state), valueByRules(t, next).Opposite(); before != after {
					want = arcade.Turning{Number: len(states), Seat: state.Next(), Played: move, Before: before, After: after}
				}
				state = next
			}

			got, err := Review(t.Context(), states)
			if err != nil || got.Flawless != (want.Number == 0) || got.Flawless != (got.Turning == nil) || got.Opening != valueByRules(t, states[0]) {
				t.Fatalf("from %s: got %+v, %v, want %+v", moves, got, err, want)
			}
			if got.Flawless {
				flawless++
				continue
			}
			turned++
			want.Better = got.Turning.Better
			if kept := valueByRules(t, play(t, states[want.Number-1], want.Better)).Opposite(); *got.Turning != want || kept != want.Before {
				t.Fatalf("from %s: got %+v, whose better move keeps a %s, want %+v", moves, got.Turning, kept, want)
			}
		}
		if turned == 0 || flawless == 0 {
			t.Errorf("%d games turned and %d were flawless", turned, flawless)
		}
	})
}

func TestReviewWithoutAProofOffersOnlyAPreference(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// At move 6 Yellow did not block Red's three.
		got := review(t.Context(), statesOf(t, "1717161"), allowance{1, time.Second})
		want := arcade.Turning{Number: 6, Seat: 1, Played: "6", Better: "1", Before: arcade.Unknown, After: arcade.Loss}
		if got.Turning == nil || *got.Turning != want || got.Flawless {
			t.Errorf("got %+v in %+v", got.Turning, got)
		}
		if got := review(t.Context(), statesOf(t, "17771"), allowance{1, time.Second}); got.Flawless {
			t.Error("a game that was not proved is called flawless")
		}
	})
}
