package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/engine"
)

func TestReviewFindsTheLastMoveThatChangedTheValue(t *testing.T) {
	for _, c := range []struct {
		name, moves, better string
		number              int
		before, after       engine.Value
	}{
		{"lost", "1,1 2,1 2,2 3,3 1,3 1,2 3,1", "2,2", 2, engine.Draw, engine.Loss},
		{"resigned", "1,1 2,1 2,2", "2,2", 2, engine.Draw, engine.Loss},
		{"win let slip", "1,1 2,1 3,1", "1,2 2,2 1,3", 3, engine.Win, engine.Draw},
		{"win thrown away", "1,1 1,2 2,1 2,2 3,3 3,2", "3,1", 5, engine.Win, engine.Loss},
	} {
		moves := parse(t, c.moves)
		got, err := engine.Review(t.Context(), board(3, 3, 3), moves)
		want := engine.Turning{
			Found: true, Number: c.number, Seat: games.Seat((c.number - 1) % 2), Played: moves[c.number-1],
			Better: got.Better, Before: c.before, After: c.after, Opening: engine.Draw,
		}
		if err != nil || got != want || !slices.Contains(parse(t, c.better), got.Better) {
			t.Errorf("%s: got %+v, %v", c.name, got, err)
		}
	}
}

func TestReviewOfFlawlessGames(t *testing.T) {
	got, err := engine.Review(t.Context(), board(3, 3, 3), parse(t, "2,2 1,1 3,1 1,3 1,2 3,2 2,1 2,3 3,3"))
	if want := (engine.Turning{Flawless: true, Opening: engine.Draw}); err != nil || got != want {
		t.Errorf("drawn: got %+v, %v", got, err)
	}
	got, err = engine.Review(t.Context(), board(4, 4, 3), parse(t, "2,2 1,1 3,2 1,2 4,2"))
	if want := (engine.Turning{Flawless: true, Opening: engine.Win}); err != nil || got != want {
		t.Errorf("won from the start: got %+v, %v", got, err)
	}
}

func TestReviewOfALargeBoardClaimsOnlyWhatItProved(t *testing.T) {
	moves := parse(t, "8,8 8,9 9,8 9,9 7,8 1,1 10,8 11,8 6,8")
	got, err := engine.Review(t.Context(), board(15, 15, 5), moves)
	if err != nil || !got.Found || got.Seat == games.First || got.After != engine.Loss ||
		got.Before != engine.Unknown || got.Opening != engine.Unknown || got.Better == got.Played {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestReviewNamesAnIllegalMove(t *testing.T) {
	_, err := engine.Review(t.Context(), board(3, 3, 3), parse(t, "1,1 2,2 1,1"))
	if refusal, ok := errors.AsType[games.Refusal](err); !ok || !strings.Contains(string(refusal), "Move 3") {
		t.Errorf("got %v", err)
	}
}
