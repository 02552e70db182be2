package frogger

import (
	"errors"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/internal/beat"
)

var errBeat = beat.Check(0)

const (
	chatBeat     = time.Second
	terminalBeat = 40 * time.Millisecond
)

var beats = []time.Duration{20 * time.Millisecond, time.Second / 30, terminalBeat, quickBeat, 300 * time.Millisecond, 700 * time.Millisecond, chatBeat}

func start(tb testing.TB, beat time.Duration, seed uint64) State {
	tb.Helper()
	state, err := Game{BeatLength: beat}.Start(seed)
	if err != nil {
		tb.Fatal(err)
	}
	return state.(State)
}

func play(tb testing.TB, state State, moves ...games.Move) State {
	for _, move := range moves {
		next, err := state.Play(games.First, move)
		if err != nil {
			// Not at the top: searches call this too often to pay for it.
			tb.Helper()
			tb.Fatal(err)
		}
		state = next.(State)
	}
	return state
}

func TestContract(t *testing.T) {
	for name, beat := range map[string]time.Duration{"chat": chatBeat, "terminal": terminalBeat} {
		t.Run(name, func(t *testing.T) {
			var game games.RealTime = Game{BeatLength: beat}
			gametest.Run(t, game)
			gametest.Golden(t, game, "testdata/"+name+".jsonl")
		})
	}
}

func TestBeatsOutOfRangeAreRefused(t *testing.T) {
	for _, beat := range []time.Duration{-time.Second, 0, 20*time.Millisecond - 1, time.Second + 1} {
		_, newErr := New(beat)
		_, startErr := Game{BeatLength: beat}.Start(1)
		if !errors.Is(newErr, errBeat) || !errors.Is(startErr, errBeat) {
			t.Errorf("at %v, New gave %v and Start gave %v", beat, newErr, startErr)
		}
	}
}

func TestFrogHopsAndFaces(t *testing.T) {
	for _, c := range []struct {
		from Frog
		move games.Move
		want Frog
	}{
		{Frog{5, 4, games.Left}, games.Up, Frog{5, 3, games.Up}},
		{Frog{5, 4, games.Up}, games.Down, Frog{5, 5, games.Down}},
		{Frog{5, 4, games.Up}, games.Left, Frog{4, 4, games.Left}},
		{Frog{5, 4, games.Up}, games.Right, Frog{6, 4, games.Right}},
		{Frog{5, 4, games.Left}, games.Wait, Frog{5, 4, games.Left}},
		{Frog{1, 1, games.Left}, games.Up, Frog{1, 1, games.Up}},
		{Frog{1, 1, games.Up}, games.Left, Frog{1, 1, games.Left}},
		{Frog{11, 7, games.Up}, games.Right, Frog{11, 7, games.Right}},
		{Frog{11, 7, games.Up}, games.Down, Frog{11, 7, games.Down}},
	} {
		if got := c.from.Hop(c.move); got != c.want {
			t.Errorf("%v hopping %s gave %v, want %v", c.from, c.move, got, c.want)
		}
	}
}

func TestRoyalMovesEveryTenSecondsAtAnyBeat(t *testing.T) {
	for _, beat := range beats {
		state, visits := start(t, beat, 3), 0
		for played := beat; !state.Outcome().Over; played += beat {
			before := state.royal.X
			if state = play(t, state, games.Wait); state.royal.X != before {
				visits++
			}
			if want := int(played / (10 * time.Second)); visits != want || state.royal.X == state.frog.X {
				t.Fatalf("beat %v: after %v the royal has moved %d times, want %d, and is at %d", beat, played, visits, want, state.royal.X)
			}
		}
		if visits != 13 || state.Event() != OutOfTime || state.Outcome() != (games.Outcome{Over: true}) {
			t.Errorf("beat %v: waiting ended in %+v after %d moves of the royal", beat, state.Outcome(), visits)
		}
	}
}

func TestRoyalsOfBothKindsVisitEveryColumn(t *testing.T) {
	royal, seen := NewRoyal(1), map[Royal]bool{}
	for range 500 {
		royal = royal.Update(RoyalStay, Frog{})
		seen[Royal{X: royal.X, Princess: royal.Princess}] = true
	}
	if len(seen) != 2*Columns {
		t.Errorf("saw %d kinds of visit, want %d", len(seen), 2*Columns)
	}
}

func TestFastTruckCannotJumpOverTheFrog(t *testing.T) {
	// In one beat, the truck goes from column 10 round the edge to column 3.
	for x, want := range map[int]Event{9: Nothing, 10: RunOver, 11: RunOver, 1: RunOver, 2: RunOver, 3: RunOver, 4: Nothing} {
		state := start(t, chatBeat, 1)
		state.frog.X, state.trucks = x, []Truck{{Y: BottomRow - 1, Tail: 9 * Cell, Length: 1, Speed: 4}}
		if got := play(t, state, games.Up).Event(); got != want {
			t.Errorf("column %d: event %d, want %d", x, got, want)
		}
	}
}

func TestDeathIsShownThenCostsOneLifeAndNoPoints(t *testing.T) {
	state := start(t, chatBeat, 1)
	state.trucks = []Truck{{Y: BottomRow - 2, Tail: 2 * Cell, Length: 2, Speed: 1}}
	state = play(t, state, games.Up, games.Down, games.Up, games.Up)
	if !state.Frozen() || state.Lives() != 2 || state.score != 10 || state.frog.Y != BottomRow-2 {
		t.Fatalf("after the crash: %+v", state)
	}
	// A press that was already on its way must not throw away the next life.
	state = play(t, state, games.Up)
	if state.Frozen() || state.Event() != RunOver || state.frog.Y != BottomRow || state.TimeLeft() != tryTime {
		t.Fatalf("after the freeze: %+v", state)
	}
	if state = play(t, state, games.Left); state.Event() != Nothing {
		t.Errorf("the crash is still news after a hop")
	}
}

func TestKissInTheLastSecondScoresAndClearsTheLevel(t *testing.T) {
	state := start(t, chatBeat, 1)
	state.frog, state.furthest = Frog{X: state.royal.X, Y: TopRow + 1}, TopRow+1
	state.level, state.timeLeft, state.royal.TimeLeft = 2, 30*time.Second, time.Second
	state = play(t, state, games.Up)
	if state.Event() != Kissed || state.Outcome() != (games.Outcome{Score: 10 + 200 + 150}) {
		t.Fatalf("after the kiss: %+v", state)
	}
	state = play(t, state, games.Wait)
	if state.Level() != 3 || state.Lives() != firstLives || state.frog.Y != BottomRow || state.royal.TimeLeft != RoyalStay {
		t.Errorf("the next level: %+v", state)
	}
}

func BenchmarkBeat(b *testing.B) {
	state := start(b, terminalBeat, 1)
	for b.Loop() {
		play(b, state, games.Wait)
	}
}
