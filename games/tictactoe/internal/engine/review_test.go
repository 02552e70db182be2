package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine"
)

func inTurn(list string) (turns []games.Turn) {
	for i, move := range parse(list) {
		turns = append(turns, games.Turn{Seat: games.Seat(i % 2), Move: move})
	}
	return turns
}

func TestReviewFindsTheLastMoveThatChangedTheValue(t *testing.T) {
	for _, c := range []struct {
		name, moves, better string
		number              int
		before, after       arcade.Value
	}{
		{"lost", "1,1 2,1 2,2 3,3 1,3 1,2 3,1", "2,2", 2, arcade.Draw, arcade.Loss},
		{"resigned", "1,1 2,1 2,2", "2,2", 2, arcade.Draw, arcade.Loss},
		{"win let slip", "1,1 2,1 3,1", "1,2 2,2 1,3", 3, arcade.Win, arcade.Draw},
		{"win thrown away", "1,1 1,2 2,1 2,2 3,3 3,2", "3,1", 5, arcade.Win, arcade.Loss},
	} {
		moves := inTurn(c.moves)
		review, err := engine.Review(t.Context(), position(t, board(3, 3, 3), ""), moves)
		if err != nil || review.Turning == nil {
			t.Fatalf("%s: got %+v, %v", c.name, review, err)
		}
		got := *review.Turning
		want := arcade.Turning{
			Number: c.number, Seat: games.Seat((c.number - 1) % 2), Played: moves[c.number-1].Move,
			Better: got.Better, Before: c.before, After: c.after,
		}
		if review.Opening != arcade.Draw || review.Flawless || got != want || !slices.Contains(parse(c.better), got.Better) {
			t.Errorf("%s: got %+v in %+v", c.name, got, review)
		}
	}
}

func TestReviewOfFlawlessGames(t *testing.T) {
	got, err := engine.Review(t.Context(), position(t, board(3, 3, 3), ""), inTurn("2,2 1,1 3,1 1,3 1,2 3,2 2,1 2,3 3,3"))
	if want := (arcade.Review{Flawless: true, Opening: arcade.Draw}); err != nil || got != want {
		t.Errorf("drawn: got %+v, %v", got, err)
	}
	got, err = engine.Review(t.Context(), position(t, board(4, 4, 3), ""), inTurn("2,2 1,1 3,2 1,2 4,2"))
	if want := (arcade.Review{Flawless: true, Opening: arcade.Win}); err != nil || got != want {
		t.Errorf("won from the start: got %+v, %v", got, err)
	}
}

func TestReviewOfALargeBoardClaimsOnlyWhatItProved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands still, so that a busy machine cuts no search short
		moves := inTurn("8,8 8,9 9,8 9,9 7,8 1,1 10,8 11,8 6,8")
		review, err := engine.Review(t.Context(), position(t, board(15, 15, 5), ""), moves)
		if got := review.Turning; err != nil || got == nil || got.Seat == games.First || got.After != arcade.Loss ||
			got.Before != arcade.Unknown || review.Opening != arcade.Unknown || got.Better == got.Played {
			t.Errorf("got %+v in %+v, %v", got, review, err)
		}
	})
}

func TestReviewNamesAnIllegalMove(t *testing.T) {
	_, err := engine.Review(t.Context(), position(t, board(3, 3, 3), ""), inTurn("1,1 2,2 1,1"))
	if refusal, ok := errors.AsType[games.Refusal](err); !ok || !strings.Contains(string(refusal), "Move 3") {
		t.Errorf("got %v", err)
	}
}
