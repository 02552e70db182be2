package engine_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine"
)

func board(width, height, win int) tictactoe.Game {
	return tictactoe.Game{Width: width, Height: height, Win: win}
}

func parse(list string) (moves []games.Move) {
	for move := range strings.FieldsSeq(list) {
		moves = append(moves, games.Move(move))
	}
	return moves
}

func play(tb testing.TB, state tictactoe.State, move games.Move) tictactoe.State {
	tb.Helper()
	next, err := state.Play(state.Next(), move)
	if err != nil {
		tb.Fatalf("%s on\n%s: %v", move, state.Board(), err)
	}
	return next.(tictactoe.State)
}

func position(tb testing.TB, game tictactoe.Game, moves string) tictactoe.State {
	tb.Helper()
	start, err := game.Start(0)
	if err != nil {
		tb.Fatal(err)
	}
	state := start.(tictactoe.State)
	for _, move := range parse(moves) {
		state = play(tb, state, move)
	}
	return state
}

func TestAnalyzeAgreesWithExhaustiveSearch(t *testing.T) {
	file, err := os.ReadFile("testdata/mnk-positions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range slices.Collect(strings.Lines(string(file)))[1:] {
		var game tictactoe.Game
		if _, err := fmt.Sscan(row, &game.Width, &game.Height, &game.Win); err != nil {
			t.Fatal(err)
		}
		fields := strings.Split(row, "\t")
		got, err := engine.Analyze(t.Context(), position(t, game, fields[3]))
		if err != nil || got.Value != arcade.Value(fields[4]) || !slices.Contains(parse(fields[5]), got.Best) {
			t.Errorf("%q: got %+v, %v", row, got, err)
		}
	}
}

var published = []struct {
	game  tictactoe.Game
	value arcade.Value
}{
	{board(3, 3, 3), arcade.Draw}, {board(4, 4, 4), arcade.Draw}, {board(5, 4, 4), arcade.Draw},
	{board(6, 4, 4), arcade.Draw}, {board(5, 5, 4), arcade.Draw},
	{board(4, 3, 3), arcade.Win}, {board(4, 4, 3), arcade.Win}, {board(6, 5, 4), arcade.Win},
}

func proveEmpty(tb testing.TB, game tictactoe.Game, want arcade.Value) int {
	tb.Helper()
	got, err := engine.Analyze(tb.Context(), position(tb, game, ""))
	if err != nil || got.Value != want {
		tb.Errorf("%v: got %+v, %v; want %s", game, got, err, want)
	}
	return got.Positions
}

func TestAnalyzeProvesPublishedBoards(t *testing.T) {
	for _, c := range published {
		proveEmpty(t, c.game, c.value)
	}
}

func BenchmarkPublishedBoards(b *testing.B) {
	for _, c := range published {
		b.Run(fmt.Sprintf("%d,%d,%d", c.game.Width, c.game.Height, c.game.Win), func(b *testing.B) {
			b.ReportAllocs()
			positions := 0
			for b.Loop() {
				positions += proveEmpty(b, c.game, c.value)
			}
			b.ReportMetric(float64(positions)/float64(b.N), "positions/op")
			b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
		})
	}
}

// BenchmarkUnsolvedBoards shows what a search costs when it uses its whole budget.
func BenchmarkUnsolvedBoards(b *testing.B) {
	for _, game := range []tictactoe.Game{board(7, 7, 5), board(8, 8, 5), board(15, 15, 5)} {
		b.Run(fmt.Sprint(game.Width), func(b *testing.B) {
			b.ReportAllocs()
			state := position(b, game, "4,4 5,5")
			for b.Loop() {
				if _, err := engine.Analyze(b.Context(), state); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAnalyzeProvesThreatsOnALargeBoard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands still, so that a busy machine cuts no search short
		const openThree = "7,8 1,1 8,8 15,1 9,8 1,15"
		for moves, want := range map[string]arcade.Value{openThree: arcade.Win, openThree + " 10,8": arcade.Loss} {
			got, err := engine.Analyze(t.Context(), position(t, board(15, 15, 5), moves))
			if err != nil || got.Value != want {
				t.Errorf("%s: got %+v, %v; want %s", moves, got, err, want)
			}
		}
	})
}

func TestAFinishedGameIsRefused(t *testing.T) {
	state := position(t, board(3, 3, 3), "1,1 1,2 2,1 2,2 3,1")
	_, analyzeErr := engine.Analyze(t.Context(), state)
	_, chooseErr := engine.Choose(t.Context(), state, engine.Easy, 1)
	for _, err := range []error{analyzeErr, chooseErr} {
		if _, ok := errors.AsType[games.Refusal](err); !ok {
			t.Errorf("got %v, want a refusal", err)
		}
	}
}

func TestCancellingIsReported(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, game := range []tictactoe.Game{board(8, 8, 5), board(15, 15, 5)} {
		state := position(t, game, "4,4 5,5")
		_, analyzeErr := engine.Analyze(ctx, state)
		_, chooseErr := engine.Choose(ctx, state, engine.Best, 1)
		_, reviewErr := engine.Review(ctx, position(t, game, ""), inTurn("4,4 5,5"))
		for _, err := range []error{analyzeErr, chooseErr, reviewErr} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%v: got %v", game, err)
			}
		}
	}
}
