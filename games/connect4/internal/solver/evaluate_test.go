package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/internal/testing/shared"
)

type solved struct {
	moves, set string
	value      arcade.Value
}

func solvedPositions(t testing.TB) (all []solved) {
	t.Helper()
	path, found := shared.Find(t, "cases/connect4-positions.tsv")
	if !found {
		t.SkipNow()
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			all = append(all, solved{moves: fields[0], value: arcade.Value(fields[1]), set: fields[2]})
		}
	}
	if len(all) == 0 {
		t.Fatalf("%s has no positions", path)
	}
	return all
}

func play(t testing.TB, state connect4.State, move games.Move) connect4.State {
	t.Helper()
	next, err := state.Play(state.Next(), move)
	if err != nil {
		t.Fatal(err)
	}
	return next.(connect4.State)
}

// statesOf is the empty board, and the state after each move.
func statesOf(t testing.TB, moves string) []connect4.State {
	t.Helper()
	states := []connect4.State{{}}
	for i, column := range moves {
		states = append(states, play(t, states[i], games.Move(column)))
	}
	return states
}

func stateAfter(t testing.TB, moves string) connect4.State { return statesOf(t, moves)[len(moves)] }

// The clock stands still in synctest, so that only the budget of positions counts.
func TestSolvedPositions(t *testing.T) {
	positions := solvedPositions(t) // A skip inside the bubble would be reported as a pass.
	synctest.Test(t, func(t *testing.T) {
		for _, want := range positions {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			got, err := Evaluate(t.Context(), stateAfter(t, want.moves))
			runtime.ReadMemStats(&after)
			if got.Value != want.value || err != nil {
				t.Errorf("%s: got %+v, %v, want a %s", want.moves, got, err, want.value)
			}
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 20<<20 {
				t.Errorf("%s took %d MiB", want.moves, allocated>>20)
			}
		}
	})
}

// valueByRules tries every game, and knows nothing but the rules.
func valueByRules(t *testing.T, state connect4.State) arcade.Value {
	if outcome := state.Outcome(); outcome.Over && !outcome.Won {
		return arcade.Draw
	}
	best := arcade.Loss
	for _, move := range state.Moves(state.Next()) {
		switch valueByRules(t, play(t, state, move)) {
		case arcade.Loss:
			return arcade.Win
		case arcade.Draw:
			best = arcade.Draw
		}
	}
	return best
}

// lateGame plays safe moves at random until the board has a number of discs.
func lateGame(chance *rand.Rand, discs int) string {
	moves := ""
	for len(moves) < discs {
		p := after(moves)
		safe := p.safeMoves(p.theirs.threats(p.empty()))
		if move := safe & columnCells(1+chance.IntN(connect4.Width)); move != 0 {
			moves += string(move.drop())
		} else if safe == 0 {
			moves = ""
		}
	}
	return moves
}

func TestValueAndBestMoveAgreeWithTheRules(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		chance := rand.New(rand.NewPCG(1, 2))
		for i := range 300 {
			moves := lateGame(chance, 32+i%10)
			state := stateAfter(t, moves)
			got, err := Evaluate(t.Context(), state)
			want := valueByRules(t, state)
			if err != nil || got.Value != want || valueByRules(t, play(t, state, got.Best)) != want.Opposite() {
				t.Fatalf("%s: got %+v, %v, want a %s", moves, got, err, want)
			}
		}
	})
}

func TestASearchCutShortIsNeverWrong(t *testing.T) {
	unknown := 0
	for _, want := range solvedPositions(t) {
		var s prover // It keeps its table, which must have nothing from an unfinished search.
		for _, budget := range []int{1, 300, 3000} {
			got, _ := s.prove(t.Context(), after(want.moves), budget)
			if got == arcade.Unknown {
				unknown++
			} else if got != want.value {
				t.Errorf("%s: got a %s with a budget of %d", want.moves, got, budget)
			}
		}
	}
	if unknown == 0 {
		t.Error("no search was cut short")
	}
}

func TestOnlyTheMiddleColumnWins(t *testing.T) {
	for moves, want := range map[string]arcade.Value{
		"": arcade.Win, "4": arcade.Loss,
		"3": arcade.Draw, "5": arcade.Draw,
		"1": arcade.Win, "2": arcade.Win, "6": arcade.Win, "7": arcade.Win,
	} {
		if got, err := Evaluate(t.Context(), stateAfter(t, moves)); got.Value != want || err != nil || moves == "" && got.Best != "4" {
			t.Errorf("%q: got %+v, %v, want a %s", moves, got, err, want)
		}
	}
}

func TestTheBookServesMirrorImages(t *testing.T) {
	mirror := func(column rune) rune { return '1' + '7' - column }
	for line := range strings.Lines(book) {
		moves := append(strings.Fields(line), "")[2]
		stateAfter(t, moves) // fails the test unless they are legal
		p, image := after(moves), after(strings.Map(mirror, moves))
		value, move, found := fromBook(p)
		imageValue, imageMove, _ := fromBook(image)
		if !found || (move == 0) != (value == arcade.Loss) || imageValue != value || p != image && imageMove != move.mirrored() {
			t.Errorf("%q is read as %s by %x, and its image as %s by %x", line, value, move, imageValue, imageMove)
		}
	}
}

func TestAFinishedGameAndAnEndedContext(t *testing.T) {
	if _, err := Evaluate(t.Context(), stateAfter(t, "1212121")); !errors.Is(err, games.ErrOver) {
		t.Errorf("a finished game got %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	slow := stateAfter(t, "1777")
	if _, err := Evaluate(ended, slow); !errors.Is(err, context.Canceled) {
		t.Errorf("Evaluate got %v", err)
	}
	if _, err := Review(ended, statesOf(t, "1777")); !errors.Is(err, context.Canceled) {
		t.Errorf("Review got %v", err)
	}
	if got := evaluate(ended, positionOf(slow), toMove); got.Value != arcade.Unknown || got.Positions > 2*checkEvery {
		t.Errorf("got %+v", got)
	} else {
		play(t, slow, got.Best)
	}
}

func TestCallersShareNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		state := stateAfter(t, lateGame(rand.New(rand.NewPCG(3, 4)), 12))
		want, _ := Evaluate(t.Context(), state)
		var callers sync.WaitGroup
		for range 4 {
			callers.Go(func() {
				if got, _ := Evaluate(t.Context(), state); got != want {
					t.Errorf("got %+v, want %+v", got, want)
				}
			})
		}
		callers.Wait()
	})
}

// BenchmarkSolvedPositions evaluates each set once, every position with an empty table.
func BenchmarkSolvedPositions(b *testing.B) {
	all := solvedPositions(b)
	for _, set := range []string{"endgame_L1", "midgame_L1", "midgame_L2", "opening_L1", "opening_L2"} {
		b.Run(set, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for _, want := range all {
					if want.set != set {
						continue
					}
					start := time.Now()
					if got, _ := Evaluate(b.Context(), stateAfter(b, want.moves)); got.Value != want.value {
						b.Fatalf("%s: got %+v", want.moves, got)
					}
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
