package frogger

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
)

// searchForKiss tries every way to play without losing a life, with presses no
// closer together than a person can manage. It returns the state after the kiss.
func searchForKiss(t *testing.T, from State) (State, bool) {
	t.Helper()
	beatsAPress := max(1, int(240*time.Millisecond/from.game.Beat()))
	for states := []State{from}; len(states) > 0; {
		var next []State
		var reached [Columns + 1][Rows + 1]bool
		for _, state := range states {
			for _, move := range moves {
				to := state.frog.Hop(move)
				if reached[to.X][to.Y] {
					continue
				}
				after := play(t, state, move)
				for beat := 1; beat < beatsAPress && !after.Frozen(); beat++ {
					after = play(t, after, games.Wait)
				}
				if !after.Frozen() {
					reached[to.X][to.Y], next = true, append(next, after)
				} else if after.event == Kissed {
					return after, true
				}
			}
		}
		states = next
	}
	return from, false
}

func TestEveryLevelCanBeClearedInTime(t *testing.T) {
	// The totals pin the later levels for stored games: random play never gets there.
	for _, c := range []struct {
		beat       time.Duration
		seeds      uint64
		totalScore int
	}{{chatBeat, 200, 1087195}, {terminalBeat, 50, 285595}} {
		total := 0
		for seed := range c.seeds {
			state, kissed := start(t, c.beat, seed), false
			for !state.Outcome().Over {
				if state.Frozen() {
					state = play(t, state, games.Wait)
				} else if state, kissed = searchForKiss(t, state); !kissed {
					t.Fatalf("beat %v, seed %d: level %d cannot be cleared", c.beat, seed, state.level)
				}
			}
			if !state.Outcome().Won || state.level != Levels {
				t.Fatalf("beat %v, seed %d: ended on level %d with %+v", c.beat, seed, state.level, state.Outcome())
			}
			total += state.score
		}
		if total != c.totalScore {
			t.Errorf("beat %v: the scores add up to %d, want %d", c.beat, total, c.totalScore)
		}
	}
}

func TestEveryRoadCanBeCrossedAtAnyBeat(t *testing.T) {
	for _, beat := range beats {
		for seed := range uint64(100) {
			for level := 1; level <= Levels; level++ {
				state := start(t, beat, seed)
				state.level, state.lives = level, 1+int(seed%firstLives)
				if !crossesStraight(state.newTry()) {
					t.Fatalf("beat %v, seed %d: level %d cannot be crossed", beat, seed, level)
				}
			}
		}
	}
}

// crossesStraight reports whether waiting and hopping up are enough to cross.
func crossesStraight(state State) bool {
	reachable := [Rows + 1]bool{BottomRow: true}
	for ; state.timeLeft > 0 && !reachable[TopRow]; state = state.moveWorld() {
		for y := TopRow; y < BottomRow; y++ {
			reachable[y] = (reachable[y] || reachable[y+1]) && state.Safe(startX, y)
		}
	}
	return reachable[TopRow]
}

func TestLanesAreAsHardAsTheirLevelSays(t *testing.T) {
	for i, want := range difficulties {
		if i > 0 {
			if last := difficulties[i-1]; want == last || want.safeCells > last.safeCells || want.topGear < last.topGear {
				t.Errorf("level %d is no harder than level %d", i+1, i)
			}
		}
		for seed := range uint64(50) {
			state := State{game: Game{BeatLength: chatBeat}, seed: seed, level: i + 1}.newTry()
			var speeds [Rows + 1]int
			for _, truck := range state.trucks {
				speeds[truck.Y] = truck.Speed
			}
			for y := TopRow + 1; y < BottomRow; y++ {
				safe := 0
				for x := 1; x <= Columns; x++ {
					if state.Safe(x, y) {
						safe++
					}
				}
				if safe != want.safeCells || speeds[y] < 1 || speeds[y] > want.topGear || speeds[y] == speeds[y+1] {
					t.Fatalf("level %d, seed %d: row %d has %d safe cells, and the speeds are %v", i+1, seed, y, safe, speeds)
				}
			}
		}
	}
}
