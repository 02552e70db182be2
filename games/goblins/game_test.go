package goblins

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/internal/beat"
)

var errBeat = beat.Check(0)

var testBeats = []time.Duration{20 * time.Millisecond, 40 * time.Millisecond, 700 * time.Millisecond, time.Second}

func start(t testing.TB, beat time.Duration, seed uint64) State {
	t.Helper()
	state, err := Game{BeatLength: beat}.Start(seed)
	if err != nil {
		t.Fatal(err)
	}
	return state.(State)
}

func play(t testing.TB, state State, moves ...games.Move) State {
	t.Helper()
	for _, move := range moves {
		next, err := state.Play(games.First, move)
		if err != nil {
			t.Fatal(err)
		}
		state = next.(State)
	}
	return state
}

func TestContract(t *testing.T) {
	for _, beat := range testBeats {
		gametest.Run(t, Game{BeatLength: beat})
		gametest.Run(t, Game{BeatLength: beat, Ruins: true})
	}
}

func TestABeatOutOfRangeIsRefused(t *testing.T) {
	for _, beat := range []time.Duration{-1, 0, 20*time.Millisecond - 1, time.Second + 1} {
		_, errNew := New(beat)
		_, errStart := Game{BeatLength: beat}.Start(1)
		if !errors.Is(errNew, errBeat) || !errors.Is(errStart, errBeat) {
			t.Errorf("a beat of %v gives %v and %v", beat, errNew, errStart)
		}
	}
}

func TestTheProfessorWalksUntilHeStops(t *testing.T) {
	state := start(t, time.Second, 1)
	state.goblins = nil
	state = play(t, state, games.Up, games.Wait, games.Wait, games.Wait, games.Wait, games.Stop, games.Wait)
	if got := state.Professor(); got.Centre != middleOf(6, Rows) || got.Heading() != games.Stop {
		t.Errorf("he is at %v, heading %s", got.Centre, got.Heading())
	}
}

func TestStandingStillIsSafeForFiveSecondsButNotForEver(t *testing.T) {
	for _, beat := range testBeats {
		for seed := range uint64(50) {
			state := start(t, beat, seed)
			for !state.Outcome().Over {
				state = play(t, state, games.Wait)
			}
			if _, caught := state.CaughtBy(); !caught || state.Outcome().Won || state.elapsed-beat < 5*time.Second {
				t.Fatalf("beat %v, seed %d: %+v after %v", beat, seed, state.Outcome(), state.elapsed)
			}
		}
	}
}

func TestDodgingForEverRunsOutOfTime(t *testing.T) {
	state := start(t, time.Second, 1)
	state.goblins = nil
	for range 60 {
		state = play(t, state, games.Wait)
	}
	if got := state.Outcome(); got != (games.Outcome{Over: true}) {
		t.Errorf("the outcome is %+v", got)
	}
}

func TestEachDiamondAddsAGoblinAndTheLastEndsTheRun(t *testing.T) {
	state := start(t, time.Second, 1)
	for level := 1; level <= Levels; level++ {
		if state.Level() != level || len(state.Goblins()) != level+1 || !state.Asleep() {
			t.Fatalf("level %d opens as %+v", level, state)
		}
		state.goblins = nil
		state.professor.Centre = state.diamond.Home.Add(Point{X: Cell}).wrapped()
		state = play(t, state, games.Left)
	}
	if want := (games.Outcome{Over: true, Won: true, Score: 3600 + 8*59}); state.Outcome() != want {
		t.Errorf("the outcome is %+v, want %+v", state.Outcome(), want)
	}
}

func TestTheFirstTouchDecides(t *testing.T) {
	for ahead, wantCaught := range map[int]bool{600: true, 1400: false} {
		state := start(t, time.Second, 1)
		state.professor.Centre = state.diamond.Home.Add(Point{X: -Cell})
		state.goblins = []Goblin{&Chaser{Body: Body{Centre: state.professor.Centre.Add(Point{X: ahead}), Radius: walkerRadius}}}
		state = play(t, state, games.Right)
		if _, caught := state.CaughtBy(); caught != wantCaught || (state.Level() == 2) == wantCaught {
			t.Errorf("with a goblin %d ahead: caught = %t on level %d", ahead, caught, state.Level())
		}
	}
}

// This is what lets a player judge danger from a drawing in whole cells.
func TestOnlyAGoblinShownBesideHisWayCanCatchHim(t *testing.T) {
	shown := func(p Point) Point { return middleOf(p.Square()) }
	beside := func(p, q Point) bool { return shown(p).To(shown(q)).Len() < 2*Cell }
	chance := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(1000) {
		state := start(t, time.Second, seed)
		state.level = chance.IntN(Levels)
		state.beginLevel(state.professor.Centre)
		before := state
		for !state.Outcome().Over {
			before, state = state, play(t, state, moves[chance.IntN(len(moves))])
		}
		kind, caught := state.CaughtBy()
		from, warned := before.professor.Centre, false
		for _, goblin := range before.goblins {
			at := goblin.Circle().Centre
			warned = warned || goblin.Kind() == kind && (beside(at, from) || beside(at, from.Add(state.professor.Vector)))
		}
		if caught && !warned {
			t.Fatalf("seed %d: the %s caught him from afar", seed, kind)
		}
	}
}

func BenchmarkBeatOfTheLastLevel(b *testing.B) {
	state := start(b, 40*time.Millisecond, 1)
	state.level = Levels - 1
	state.beginLevel(state.professor.Centre)
	for b.Loop() {
		play(b, state, games.Left)
	}
}
