package solver

import (
	"flag"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
)

var bestGames = flag.Int("best-games", 0, "how many games the level best plays against each other level")

// wins counts the games that the first level wins against the second, and times each one's slowest move.
func wins(t *testing.T, levels [2]string, count int) (won int, slowest [2]time.Duration) {
	for seed := range uint64(count) {
		var state connect4.State
		for !state.Outcome().Over {
			seat, start := state.Next(), time.Now()
			move, err := Choose(t.Context(), state, levels[seat], seed)
			if err != nil {
				t.Fatal(err)
			}
			slowest[seat] = max(slowest[seat], time.Since(start))
			state = play(t, state, move)
		}
		if state.Outcome() == games.Win(games.First) {
			won++
		}
	}
	return won, slowest
}

func TestBestBeatsEveryOtherLevel(t *testing.T) {
	if *bestGames == 0 {
		t.Skip("needs -best-games")
	}
	for _, level := range []string{Easy, Medium, Hard} {
		won, slowest := wins(t, [2]string{Best, level}, *bestGames)
		t.Logf("against %s: won %d of %d, slowest moves %v", level, won, *bestGames, slowest)
		if won*100 < *bestGames*95 {
			t.Errorf("best won only %d against %s", won, level)
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const count = 12
	for _, levels := range [][2]string{{Medium, Easy}, {Hard, Medium}} {
		won, _ := wins(t, levels, count)
		lost, _ := wins(t, [2]string{levels[1], levels[0]}, count)
		if won < count*2/3 || lost > count/3 {
			t.Errorf("moving first, %s won %d of %d and %s won %d", levels[0], won, count, levels[1], lost)
		}
	}
}

func TestEveryLevelTakesAWinAndOnlyEasyMissesABlock(t *testing.T) {
	canWin, mustBlock := stateAfter(t, "121212"), stateAfter(t, "12121")
	for level := range guessers {
		missed := 0
		for seed := range uint64(12) {
			if move, _ := Choose(t.Context(), canWin, level, seed); move != "1" {
				t.Errorf("%s played %s instead of winning", level, move)
			}
			if move, _ := Choose(t.Context(), mustBlock, level, seed); move != "1" {
				missed++
			}
		}
		if (missed > 0) != (level == Easy) || missed > 8 {
			t.Errorf("%s missed the block %d times", level, missed)
		}
	}
}

func TestBestWinsQuicklyAndLosesSlowly(t *testing.T) {
	for moves, want := range map[string]games.Move{
		"121212": "1", // at once
		"3355":   "4", // with two threats
		"41414":  "4", // lost, but it blocks
	} {
		if got, err := Choose(t.Context(), stateAfter(t, moves), Best, 0); got != want || err != nil {
			t.Errorf("%s: got %q, %v, want %s", moves, got, err, want)
		}
	}
}

func TestAnUnknownLevelIsAnError(t *testing.T) {
	if move, err := Choose(t.Context(), connect4.State{}, "perfect", 0); err == nil {
		t.Errorf("it played %s", move)
	}
}
