package film

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/phrase"
)

func TestEveryGameIsFilmed(t *testing.T) {
	for _, definition := range builtin.Games() {
		t.Run(definition.Name, func(t *testing.T) {
			unplayed := newRun(t, definition.Name, 200*time.Millisecond)
			if seen := watch(t, unplayed.film(t, MaxBytes)); seen.frames != 1 {
				t.Errorf("a run of no moves has %d frames", seen.frames)
			}
			run := unplayed.atRandom(t, 12)
			file := run.film(t, MaxBytes)
			seen, together := watch(t, file), 1
			if definition.Party.Round > 0 {
				together = run.game.Seats()
			}
			if seen.frames <= len(run.turns)/together || bytes.Equal(seen.first.Pix, seen.last.Pix) {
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
		steps, delay := pace(newRun(t, name, arcade.TerminalBeat).game, 1_000_000, moveTime)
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
	times, err := newTimeline(run.definition, games.Series{Game: run.game, BestOf: 3}, testSeed, run.turns)
	check(t, err)
	var got []string
	for frame := range times.steps + 1 {
		s, err := times.at(frame)
		check(t, err)
		view := run.definition.View(s.State)
		got = append(got, inWords(view.Side(s.round.Side(games.First))).String()+"|"+usualCaption(view, 2, s.position, players{}).Right.String())
	}
	want := []string{"thinking…|", "ready|", "rock|Round 1 · 0–1", "ready|Round 2 · 0–1", "rock|Player 2 wins 2–0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFaultsAreReported(t *testing.T) {
	run := newRun(t, "frogger", arcade.ChatBeat, games.Wait, "fly")
	var file bytes.Buffer
	err := Record(&file, run.definition, run.game, testSeed, run.turns)
	if err == nil || !strings.Contains(err.Error(), "move 2 (fly)") || file.Len() > 0 {
		t.Errorf("an illegal move gave %v and %d bytes", err, file.Len())
	}
	reader, writer := io.Pipe()
	check(t, reader.Close())
	if err := Record(writer, run.definition, run.game, testSeed, run.turns[:1]); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
}

func TestAFilmIsInItsCastsLanguageIfTheFontCanDrawIt(t *testing.T) {
	run := newRun(t, "rps-duel", 0)
	filmIn := func(language phrase.Language) string {
		var file strings.Builder
		check(t, Cast{Language: language}.Record(&file, run.definition, run.game, testSeed, run.turns))
		return file.String()
	}
	if english := filmIn(""); filmIn("de") == english || filmIn(phrase.Pseudo) != english {
		t.Error("want captions in German, and English for the pseudo-language, whose brackets the font lacks")
	}
}
