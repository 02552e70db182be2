package film

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/goblins"
)

func TestEveryGameIsFilmed(t *testing.T) {
	for _, kind := range builtin.Games() {
		t.Run(kind.Name, func(t *testing.T) {
			unplayed := newRun(t, kind.Name, 200*time.Millisecond)
			if seen := watch(t, unplayed.film(t, MaxBytes)); seen.frames != 1 {
				t.Errorf("a run of no moves has %d frames", seen.frames)
			}
			run := unplayed.atRandom(t, 12)
			file := run.film(t, MaxBytes)
			seen := watch(t, file)
			if seen.frames <= len(run.turns) || bytes.Equal(seen.first.Pix, seen.last.Pix) {
				t.Errorf("%d moves made %d frames, or the last is like the first", len(run.turns), seen.frames)
			}
			if seen.lastDelay < finalHold {
				t.Errorf("the last frame is held for %v", seen.lastDelay)
			}
			run.game = games.Series{Game: run.game, BestOf: 1}
			if !bytes.Equal(run.film(t, MaxBytes), file) {
				t.Error("a series of one round looks different")
			}
		})
	}
}

func TestAFilmLastsAsLongAsItsRunAtAnyBeat(t *testing.T) {
	for _, beat := range []time.Duration{20 * time.Millisecond, arcade.TerminalBeat, arcade.ChatBeat} {
		seen := watch(t, newRun(t, "frogger", beat, waits(int(2*time.Second/beat))...).film(t, MaxBytes))
		if want := 2*time.Second + frameTime + finalHold; seen.frames != 26 || seen.length != want {
			t.Errorf("at %v, two seconds are %d frames and last %v", beat, seen.frames, seen.length)
		}
	}
}

func TestALongRunIsSpedUp(t *testing.T) {
	for _, name := range []string{"frogger", "rps-duel"} {
		steps, delay := pace(newRun(t, name, arcade.TerminalBeat).game, 1_000_000)
		if steps != 500 || delay != 80*time.Millisecond {
			t.Errorf("a million moves of %s take %d steps of %v", name, steps, delay)
		}
	}
}

func TestAFilmDropsFramesToStayUnderItsLimit(t *testing.T) {
	const limit = 700_000
	run := newRun(t, "frogger", arcade.ChatBeat, waits(18)...)
	whole, cut := run.film(t, MaxBytes), run.film(t, limit)
	if len(whole) <= limit || len(cut) > limit {
		t.Fatalf("a film of %d bytes was cut to %d", len(whole), len(cut))
	}
	want, got := watch(t, whole), watch(t, cut)
	if got.length != want.length || !bytes.Equal(got.last.Pix, want.last.Pix) {
		t.Errorf("the cut film lasts %v of %v, or ends differently", got.length, want.length)
	}
}

func TestASeriesShowsHowEachRoundEnded(t *testing.T) {
	run := newRun(t, "rps-duel", 0)
	for range 2 {
		run.turns = append(run.turns, games.Turn{Seat: games.First, Move: "rock"}, games.Turn{Seat: games.Second, Move: "paper"})
	}
	reel, err := newReel(games.Series{Game: run.game, BestOf: 3}, testSeed, run.turns)
	check(t, err)
	var got []string
	for frame := range reel.steps + 1 {
		s, err := reel.shoot(frame)
		check(t, err)
		view := run.kind.View(s.state)
		got = append(got, inWords(view.Side(s.round.Side(games.First)).String())+"|"+viewCaption(view, s.position).right)
	}
	want := []string{"thinking…|", "ready|", "rock|Round 1 · 0–1", "ready|Round 2 · 0–1", "rock|Player 2 wins 2–0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFaultsAreReported(t *testing.T) {
	run := newRun(t, "frogger", arcade.ChatBeat, games.Wait, "fly")
	var file bytes.Buffer
	err := Record(&file, run.kind, run.game, testSeed, run.turns)
	if err == nil || !strings.Contains(err.Error(), "move 2 (fly)") || file.Len() > 0 {
		t.Errorf("an illegal move gave %v and %d bytes", err, file.Len())
	}
	reader, writer := io.Pipe()
	check(t, reader.Close())
	if err := Record(writer, run.kind, run.game, testSeed, run.turns[:1]); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}

func TestAWalkerStepsOverAnEdge(t *testing.T) {
	from := goblins.Body{Centre: goblins.Point{X: goblins.Width - goblins.Cell/2}}
	to := goblins.Body{Centre: goblins.Point{X: goblins.Cell / 2}}
	for part, want := range map[float64]float64{0: 5, 0.25: 5.25, 0.75: -5.25} {
		if o, _ := walk(from, to, shot{part: part}); math.Abs(o.at.x-want) > 1e-9 {
			t.Errorf("%v of the way, x is %v, want %v", part, o.at.x, want)
		}
	}
}

func TestTheFrogHopsButDoesNotSlideToANewTry(t *testing.T) {
	run := newRun(t, "frogger", arcade.ChatBeat, append([]games.Move{games.Left}, waits(47)...)...)
	reel, err := newReel(run.game, testSeed, run.turns)
	check(t, err)
	var h hop
	inTheAir := map[int]int{}
	for frame := range reel.steps + 1 {
		s, err := reel.shoot(frame)
		check(t, err)
		now := s.state.(frogger.State)
		if h.follow(s); h.place() != h.to {
			inTheAir[now.Lives()]++
		}
		if now.Frozen() && !slices.Equal(trucksIn(s), now.Trucks()) {
			t.Errorf("the trucks move in frame %d, between tries", frame)
		}
	}
	if lives := reel.final.(frogger.State).Lives(); lives != 2 || inTheAir[3] != 2 || inTheAir[2] != 0 {
		t.Errorf("the run ends with %d lives; frames in the air, by lives left: %v", lives, inTheAir)
	}
}
