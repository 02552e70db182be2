package threats

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

func position(game tictactoe.Game, moves ...games.Move) tictactoe.State {
	start, err := game.Start(0)
	if err != nil {
		panic(err)
	}
	state := start.(tictactoe.State)
	for _, move := range moves {
		state = after(state, move)
	}
	return state
}

func after(state tictactoe.State, move games.Move) tictactoe.State {
	next, err := state.Play(state.Next(), move)
	if err != nil {
		panic(err)
	}
	return next.(tictactoe.State)
}

func opening() tictactoe.State {
	return position(tictactoe.Game{Width: 15, Height: 15, Win: 5}, "4,4", "5,5", "6,4", "5,4", "5,3", "6,2")
}

// randomPosition plays until free spaces are left, or every move would win.
func randomPosition(random *rand.Rand, game tictactoe.Game, free int) tictactoe.State {
	state := position(game)
	for range 3 * game.Width * game.Height {
		moves := state.Moves(state.Next())
		if len(moves) <= free {
			break
		}
		if next := after(state, moves[random.IntN(len(moves))]); next.WinningLine() == nil {
			state = next
		}
	}
	return state
}

// bruteForce gives the mover's value, 1, 0 or -1, by the rules alone.
type bruteForce map[string]int

func (known bruteForce) value(state tictactoe.State) int {
	if state.WinningLine() != nil {
		return -1
	}
	key := state.Board().String()
	best, ok := known[key]
	if ok {
		return best
	}
	for i, move := range state.Moves(state.Next()) {
		if value := -known.value(after(state, move)); i == 0 || value > best {
			best = value
		}
		if best == 1 {
			break
		}
	}
	known[key] = best
	return best
}

func TestProofsAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var wins, losses int
	for range 600 {
		game := tictactoe.Game{Width: 3 + random.IntN(4), Height: 3 + random.IntN(4)}
		game.Win = 3 + random.IntN(min(3, max(game.Width, game.Height)-2))
		state := randomPosition(random, game, 5+random.IntN(5))
		known, searcher := bruteForce{}, NewSearcher(game)
		for _, limits := range []Limits{{Positions: 1 + random.IntN(40)}, {Depth: 1}, {}} {
			got := searcher.Search(t.Context(), marksOf(state), limits)
			if got.Win {
				wins++
			}
			if got.Loss {
				losses++
			}
			if got.Win && known.value(after(state, got.Best.Move())) != -1 || got.Loss && known.value(state) != -1 {
				t.Fatalf("false proof %+v with %+v on %+v:\n%v", got, limits, game, state.Board())
			}
		}
	}
	if wins < 100 || losses < 50 {
		t.Errorf("only %d wins and %d losses were proved", wins, losses)
	}
}

// Open boards have more moves than the search tries, so a proof that leaned on
// pruning would leave some reply unanswered.
func TestAProofOnAnOpenBoardMeetsEveryReply(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	game := tictactoe.Game{Width: 5, Height: 5, Win: 4}
	proofs, searcher := 0, NewSearcher(game)
	for range 150 {
		state := randomPosition(random, game, 17+random.IntN(6))
		got := Search(t.Context(), state, Limits{Positions: 3000})
		if !got.Win {
			continue
		}
		proofs++
		if state = after(state, got.Best.Move()); state.Outcome().Over {
			continue
		}
		for _, reply := range state.Moves(state.Next()) {
			if !searcher.Search(t.Context(), marksOf(after(state, reply)), Limits{Positions: 10_000}).Win {
				t.Fatalf("%s escapes from\n%v", reply, state.Board())
			}
		}
	}
	if proofs < 20 {
		t.Errorf("only %d wins were proved", proofs)
	}
}

func TestNothingIsProvedOnDrawnBoards(t *testing.T) {
	for _, game := range []tictactoe.Game{
		{Width: 4, Height: 4, Win: 4}, {Width: 5, Height: 4, Win: 4},
		{Width: 6, Height: 4, Win: 4}, {Width: 5, Height: 5, Win: 4},
	} {
		if got := Search(t.Context(), position(game), Limits{Positions: 50_000}); got.Win || got.Loss {
			t.Errorf("%+v is a draw, but got %+v", game, got)
		}
	}
}

func TestFoursOutrunOpenThrees(t *testing.T) {
	// X has two open threes, but O's fours win first.
	state := position(tictactoe.Game{Width: 15, Height: 15, Win: 5},
		"8,8", "1,1", "9,8", "2,1", "10,8", "3,1", "8,12", "4,2", "9,12", "4,3", "10,12", "4,4", "4,6")
	if got := Search(t.Context(), state, Limits{Depth: 1}); !got.Win {
		t.Errorf("got %+v, want a win", got)
	}
}

func TestTakesOrBlocksAWinInOneEvenIfCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for win := 3; win <= 19; win++ {
		state := position(tictactoe.Game{Width: 19, Height: 19, Win: win})
		searcher := NewSearcher(state.Game())
		for i := 1; i < win; i++ {
			state = after(state, tictactoe.Space{X: i, Y: i}.Move())
			if got := searcher.Search(ctx, marksOf(state), Limits{Positions: 1000}); i == win-1 && got.Best != (tictactoe.Space{X: win, Y: win}) {
				t.Errorf("win length %d: blocked at %v", win, got.Best)
			}
			state = after(state, tictactoe.Space{X: 20 - i, Y: 1}.Move())
		}
		if got := searcher.Search(ctx, marksOf(state), Limits{Positions: 1000}); !got.Win || after(state, got.Best.Move()).WinningLine() == nil {
			t.Errorf("win length %d: got %+v, want the win", win, got)
		}
	}
}

func TestAProvedWinIsCarriedOut(t *testing.T) {
	state := position(tictactoe.Game{Width: 15, Height: 15, Win: 5}, "8,8", "1,1", "9,8", "15,1", "8,9", "1,15")
	for state.WinningLine() == nil {
		got := Search(t.Context(), state, Limits{Positions: 50_000})
		if got.Win != (state.Next() == games.First) {
			t.Fatalf("got %+v on\n%v", got, state.Board())
		}
		state = after(state, got.Best.Move())
	}
	if got := Search(t.Context(), state, Limits{}); got != (Result{}) {
		t.Errorf("a finished game got %+v", got)
	}
}

func TestASearchBuildsOnTheOneBefore(t *testing.T) {
	searcher, marks := NewSearcher(opening().Game()), marksOf(opening())
	first := searcher.Search(t.Context(), marks, Limits{Depth: 6})
	if second := searcher.Search(t.Context(), marks, Limits{Depth: 6}); second.Positions > first.Positions/2 {
		t.Errorf("searched %d positions, and then %d", first.Positions, second.Positions)
	}
}

func TestABriskSearchDoesNotPonderAForcedMove(t *testing.T) {
	state := position(tictactoe.Game{Width: 15, Height: 15, Win: 5}, "8,8", "7,8", "9,8", "1,1", "10,8", "1,15", "11,8")
	if got := Search(t.Context(), state, Limits{Positions: 10_000, Brisk: true}); got.Depth != 1 {
		t.Errorf("got %+v, want one pass", got)
	}
}

func TestLimitsAreKept(t *testing.T) {
	if got := Search(t.Context(), opening(), Limits{Positions: 1000}); got.Positions != 1000 {
		t.Errorf("searched %d positions, want 1000", got.Positions)
	}
	if got := Search(t.Context(), opening(), Limits{Depth: 3}); got.Depth != 3 {
		t.Errorf("reached depth %d, want 3", got.Depth)
	}
}

func TestTheLoopDoesNotAllocate(t *testing.T) {
	state := opening()
	allocations := func(positions int) float64 {
		return testing.AllocsPerRun(5, func() { Search(t.Context(), state, Limits{Positions: positions}) })
	}
	if short, long := allocations(10), allocations(10_000); long > short+1 {
		t.Errorf("%v allocations in a long search, %v in a short one", long, short)
	}
}

func BenchmarkSearch(b *testing.B) {
	b.ReportAllocs()
	state := opening()
	var result Result
	for b.Loop() {
		result = Search(b.Context(), state, Limits{Positions: 500_000})
	}
	b.ReportMetric(float64(result.Positions*b.N)/b.Elapsed().Seconds(), "positions/s")
	b.ReportMetric(float64(result.Depth), "depth")
}

func ExampleSearch() {
	state := position(tictactoe.Game{Width: 15, Height: 15, Win: 5}, "8,8", "7,8", "9,8", "1,1", "10,8", "1,15", "11,8")
	fmt.Println(Search(context.Background(), state, Limits{Positions: 10_000}).Best.Move())
	// Output: 12,8
}
