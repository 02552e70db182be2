package exact_test

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine/exact"
)

func start(tb testing.TB, width, height, win int) (*exact.Solver, tictactoe.State) {
	tb.Helper()
	game := tictactoe.Game{Width: width, Height: height, Win: win}
	state, err := game.Start(0)
	solver, ok := exact.New(game)
	if err != nil || !ok {
		tb.Fatalf("%v: error %v, fits %t", game, err, ok)
	}
	return solver, state.(tictactoe.State)
}

func play(tb testing.TB, state tictactoe.State, move games.Move) tictactoe.State {
	tb.Helper()
	next, err := state.Play(state.Next(), move)
	if err != nil {
		tb.Fatal(err)
	}
	return next.(tictactoe.State)
}

// minimax tries every move by the rules alone. A score is positive for a win,
// and further from zero the sooner the game ends.
type minimax map[tictactoe.State]int

func (m minimax) score(t *testing.T, state tictactoe.State) int {
	if outcome := state.Outcome(); outcome.Won {
		return -100
	} else if outcome.Over {
		return 0
	}
	best, ok := m[state]
	if !ok {
		best = math.MinInt
		for _, move := range state.Moves(state.Next()) {
			best = max(best, m.scoreOf(t, state, move))
		}
		m[state] = best
	}
	return best
}

func (m minimax) scoreOf(t *testing.T, state tictactoe.State, move games.Move) int {
	score := -m.score(t, play(t, state, move))
	return score - sign(score)
}

func sign(n int) int { return max(-1, min(n, 1)) }

// endgame plays at random, but without ending the game, until few cells are left.
func endgame(t *testing.T, state tictactoe.State, random *rand.Rand) tictactoe.State {
	for range 500 {
		moves := state.Moves(state.Next())
		if len(moves) <= 8 {
			break
		}
		if next := play(t, state, moves[random.IntN(len(moves))]); !next.Outcome().Over {
			state = next
		}
	}
	return state
}

func TestWinsSoonestAndLosesLatestAsMinimaxDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	values := map[int]arcade.Value{-1: arcade.Loss, 0: arcade.Draw, 1: arcade.Win}
	for _, size := range [][3]int{{3, 3, 3}, {4, 3, 3}, {3, 5, 3}, {4, 4, 4}, {5, 5, 4}, {7, 3, 4}, {8, 8, 6}} {
		solver, empty := start(t, size[0], size[1], size[2])
		for seed := range uint64(12) {
			oracle := minimax{}
			for state := endgame(t, empty, random); !state.Outcome().Over; {
				got, want := solver.Solve(t.Context(), state, math.MaxInt, seed), oracle.score(t, state)
				if score := oracle.scoreOf(t, state, got.Best.Move()); got.Value != values[sign(want)] || score != want {
					t.Fatalf("%v: got %+v, scoring %d; want %d on\n%s", size, got, score, want, state.Board())
				}
				moves := state.Moves(state.Next())
				state = play(t, state, moves[random.IntN(len(moves))])
			}
		}
	}
}

func TestAProvedWinBeatsTheLongestDefence(t *testing.T) {
	solver, state := start(t, 6, 5, 4)
	for want := [...]arcade.Value{arcade.Win, arcade.Loss}; !state.Outcome().Over; {
		got := solver.Solve(t.Context(), state, math.MaxInt, 0)
		if got.Value != want[state.Next()] {
			t.Fatalf("got %+v on\n%s", got, state.Board())
		}
		state = play(t, state, got.Best.Move())
	}
	if state.Outcome() != games.Win(games.First) {
		t.Errorf("ended as %+v", state.Outcome())
	}
}

func TestALostPositionStillBlocks(t *testing.T) {
	solver, state := start(t, 3, 3, 3)
	for _, move := range []games.Move{"1,1", "2,1", "2,2"} {
		state = play(t, state, move)
	}
	if got := solver.Solve(t.Context(), state, math.MaxInt, 0); got.Value != arcade.Loss || got.Best.Move() != "3,3" {
		t.Errorf("got %+v", got)
	}
}

func TestAStoppedSearchProvesNothingAndSpoilsNothing(t *testing.T) {
	solver, state := start(t, 6, 5, 4)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := solver.Solve(ctx, state, math.MaxInt, 0); got.Value != arcade.Unknown || got.Positions != 0 {
		t.Errorf("cancelled: got %+v", got)
	}
	for budget := range 100 {
		if got := solver.Solve(t.Context(), state, budget, 0); got.Value != arcade.Unknown || got.Positions > budget {
			t.Fatalf("budget %d: got %+v", budget, got)
		}
	}
	if got := solver.Solve(t.Context(), state, math.MaxInt, 0); got.Value != arcade.Win {
		t.Errorf("afterwards: got %+v", got)
	}
}

func TestALargeBoardIsDeclined(t *testing.T) {
	if _, ok := exact.New(tictactoe.Game{Width: 13, Height: 5, Win: 4}); ok {
		t.Error("65 cells were accepted")
	}
}

// BenchmarkSolve allocates its list of first moves, and nothing in the search.
func BenchmarkSolve(b *testing.B) {
	solver, state := start(b, 7, 7, 5)
	b.ReportAllocs()
	positions := 0
	for b.Loop() {
		positions += solver.Solve(b.Context(), state, 500_000, 0).Positions
	}
	b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
}
