package engine_test

import (
	"fmt"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine"
)

func choose(tb testing.TB, state tictactoe.State, level string, seed uint64) games.Move {
	tb.Helper()
	move, err := engine.Choose(tb.Context(), state, level, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return move
}

func TestBestNeverLosesOnThreeByThree(t *testing.T) {
	var explore func(state tictactoe.State, computer games.Seat, seed uint64)
	explore = func(state tictactoe.State, computer games.Seat, seed uint64) {
		switch {
		case state.Outcome() == games.Win(computer.Other()):
			t.Fatalf("seed %d lost:\n%s", seed, state.Board())
		case state.Outcome().Over:
		case state.Next() == computer:
			explore(play(t, state, choose(t, state, engine.Best, seed)), computer, seed)
		default:
			for _, move := range state.Moves(state.Next()) {
				explore(play(t, state, move), computer, seed)
			}
		}
	}
	for seed := range uint64(8) {
		explore(position(t, board(3, 3, 3), ""), games.First, seed)
		explore(position(t, board(3, 3, 3), ""), games.First.Other(), seed)
	}
}

func TestAboveEasyAWinInOneIsTakenOrBlocked(t *testing.T) {
	for _, c := range []struct {
		name  string
		game  tictactoe.Game
		moves string
		want  games.Move
	}{
		{"win rather than block", board(3, 3, 3), "1,1 1,2 2,1 2,2", "3,1"},
		{"block though lost", board(3, 3, 3), "1,1 2,1 2,2", "3,3"},
		{"block in the last cell", board(8, 8, 5), "4,4 3,3 5,5 1,2 6,6 1,3 7,7", "8,8"},
		{"block a gap", board(19, 19, 5), "19,1 9,9 19,2 9,10 19,4 9,11 19,5", "19,3"},
		{"win with a longer line", board(9, 9, 4), "1,1 1,9 2,1 3,9 4,1 9,7 5,1 9,5", "3,1"},
	} {
		for _, level := range engine.Levels[1:] {
			if got := choose(t, position(t, c.game, c.moves), level, 1); got != c.want {
				t.Errorf("%s, %s: got %s, want %s", c.name, level, got, c.want)
			}
		}
	}
}

func TestEasySometimesOverlooksAThreat(t *testing.T) {
	state, blocked := position(t, board(3, 3, 3), "1,1 2,2 2,1"), 0
	for seed := range uint64(100) {
		if choose(t, state, engine.Easy, seed) == "3,1" {
			blocked++
		}
	}
	if blocked < 30 || blocked > 80 {
		t.Errorf("blocked %d times in 100", blocked)
	}
}

func TestTheSeedVariesTheOpening(t *testing.T) {
	for _, game := range []tictactoe.Game{board(3, 3, 3), board(15, 15, 5)} {
		for _, level := range engine.Levels {
			openings := map[games.Move]bool{}
			for seed := range uint64(20) {
				openings[choose(t, position(t, game, ""), level, seed)] = true
			}
			if len(openings) < 2 {
				t.Errorf("%v, %s: always %v", game, level, openings)
			}
		}
	}
}

// duel plays one game on 9×9. The stronger level starts if the seed is even.
func duel(tb testing.TB, stronger, weaker string, seed uint64) (won, lost bool) {
	tb.Helper()
	state, seat := position(tb, board(9, 9, 5), ""), games.Seat(seed%2)
	for !state.Outcome().Over {
		level := weaker
		if state.Next() == seat {
			level = stronger
		}
		state = play(tb, state, choose(tb, state, level, seed))
	}
	return state.Outcome() == games.Win(seat), state.Outcome() == games.Win(seat.Other())
}

func TestMediumBeatsEasy(t *testing.T) {
	for seed := range uint64(6) {
		if won, _ := duel(t, engine.Medium, engine.Easy, seed); !won {
			t.Errorf("medium did not win with seed %d", seed)
		}
	}
}

// BenchmarkLadder plays a game an iteration: run it with -benchtime 40x.
func BenchmarkLadder(b *testing.B) {
	for i, stronger := range engine.Levels[1:] {
		b.Run(fmt.Sprintf("%s-%s", stronger, engine.Levels[i]), func(b *testing.B) {
			var wins, losses, draws float64
			for seed := uint64(0); b.Loop(); seed++ {
				switch won, lost := duel(b, stronger, engine.Levels[i], seed); {
				case won:
					wins++
				case lost:
					losses++
				default:
					draws++
				}
			}
			b.ReportMetric(wins, "wins")
			b.ReportMetric(losses, "losses")
			b.ReportMetric(draws, "draws")
			b.ReportMetric(100*wins/max(wins+losses, 1), "%-of-decisive")
		})
	}
}

func BenchmarkChoose(b *testing.B) {
	state := position(b, board(19, 19, 5), "10,10 11,11 11,9 9,11 10,11 10,12")
	for _, level := range engine.Levels {
		b.Run(level, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				choose(b, state, level, 1)
			}
		})
	}
}
