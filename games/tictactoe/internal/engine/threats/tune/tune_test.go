package main

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/threats"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func quickGames(t *testing.T) *bytes.Buffer {
	t.Helper()
	var games bytes.Buffer
	if err := playGames(t.Context(), &games, 4, 50, seeded()); err != nil {
		t.Fatal(err)
	}
	return &games
}

func TestASeedGivesTheSameWeights(t *testing.T) {
	var weights [2]strings.Builder
	for i := range weights {
		if err := learn(t.Context(), quickGames(t), &weights[i], io.Discard, 10, seeded()); err != nil {
			t.Fatal(err)
		}
	}
	if weights[0].Len() == 0 || weights[0].String() != weights[1].String() {
		t.Error("two runs differ, or wrote nothing")
	}
}

func TestFittingLowersTheError(t *testing.T) {
	lessons, err := readLessons(t.Context(), quickGames(t))
	if err != nil {
		t.Fatal(err)
	}
	for name, teach := range map[string]teacher{"value": teachValue, "order": teachOrder} {
		w := firstGuess(seeded())
		before := meanError(w, teach, lessons)
		fit(w, teach, lessons, 2000/len(lessons), 0.05, seeded())
		if after := meanError(w, teach, lessons); after >= before {
			t.Errorf("the error in %s went from %v to %v", name, before, after)
		}
	}
}

// The tuner and the search each work the evaluation out in their own way.
func TestTheTunerWeighsAPositionAsTheSearchDoes(t *testing.T) {
	lessons, err := readLessons(t.Context(), quickGames(t))
	if err != nil {
		t.Fatal(err)
	}
	w := threats.Learned()
	for _, l := range lessons {
		score, _ := evaluate(w, &l)
		if got := float64(score) * threats.ScoreScale; math.Abs(got-float64(l.guess)) > 25 {
			t.Fatalf("the tuner has %.0f, the search %d", got, l.guess)
		}
	}
}

func TestTooFewGamesAreRefused(t *testing.T) {
	if err := learn(t.Context(), strings.NewReader(""), io.Discard, io.Discard, 1, seeded()); err == nil {
		t.Error("weights were learned from nothing")
	}
}
