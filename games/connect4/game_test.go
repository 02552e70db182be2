package connect4

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
)

func after(t *testing.T, columns string) State {
	t.Helper()
	var state State
	for _, column := range columns {
		next, err := state.Play(state.Next(), games.Move(column))
		if err != nil {
			t.Fatal(err)
		}
		state = next.(State)
	}
	return state
}

func TestContract(t *testing.T) {
	gametest.Run(t, Game{})
	gametest.Golden(t, Game{}, "testdata/games.jsonl")
}

// The totals are John Tromp's, from OEIS A212693. The last is right only if play stops at a win.
func TestPublishedTotals(t *testing.T) {
	want := []int{1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275}
	got := []int{1}
	for states := []State{{}}; len(got) < len(want); got = append(got, len(states)) {
		seen := map[[Width][Height]Disc]bool{}
		var deeper []State
		for _, state := range states {
			for _, move := range state.Moves(state.Next()) {
				played, err := state.Play(state.Next(), move)
				if err != nil {
					t.Fatal(err)
				}
				if next := played.(State); !seen[next.discs] {
					seen[next.discs] = true
					deeper = append(deeper, next)
				}
			}
		}
		states = deeper
	}
	if !slices.Equal(got, want) {
		t.Errorf("positions after each number of discs = %v, want %v", got, want)
	}
}

func TestEndings(t *testing.T) {
	red, yellow := games.Win(games.First), games.Win(games.Second)
	for name, c := range map[string]struct {
		columns string
		outcome games.Outcome
		line    string
	}{
		"no discs":            {"", games.Outcome{}, "[]"},
		"three is not enough": {"112233", games.Outcome{}, "[]"},
		"no line round edges": {"6677112", games.Outcome{}, "[]"},
		"upright":             {"17271737", yellow, "[{7 3} {7 4} {7 5} {7 6}]"},
		"rising":              {"12233434474", red, "[{1 6} {2 5} {3 4} {4 3}]"},
		"falling":             {"76655454414", red, "[{4 3} {5 4} {6 5} {7 6}]"},
		"a gap joins five":    {"112244553", red, "[{1 6} {2 6} {3 6} {4 6} {5 6}]"},
		"a full board":        {"271156452347345622674663154275323536411177", games.Draw(), "[]"},
		"the last disc wins":  {"567555452343641722571334167142211647237366", yellow, "[{3 4} {4 3} {5 2} {6 1}]"},
	} {
		state := after(t, c.columns)
		if line := fmt.Sprint(state.WinningLine()); state.Outcome() != c.outcome || line != c.line {
			t.Errorf("%s: got %+v with the line %s", name, state.Outcome(), line)
		}
	}
}

func TestRefusals(t *testing.T) {
	state := after(t, "444444")
	for move, want := range map[games.Move]error{
		"4": ErrColumnFull, "0": ErrNoSuchColumn, "8": ErrNoSuchColumn, "": ErrNoSuchColumn, "1,2": ErrNoSuchColumn,
	} {
		if _, err := state.Play(games.First, move); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", move, err, want)
		}
	}
	if got := fmt.Sprint(state.Moves(games.First)); got != "[1 2 3 5 6 7]" {
		t.Errorf("the moves are %s", got)
	}
}
