package store_test

import (
	"bytes"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, path string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func duel(id ids.Match, first, second ids.Member) *match.Record {
	return &match.Record{ID: id, Channel: "9", Phase: match.Playing, Players: []match.Player{{Member: first}, {Member: second}}}
}

func TestAMatchComesBackWhole(t *testing.T) {
	path := storetest.URL(t)
	at := time.UnixMilli
	want := &match.Record{
		ID: "1", Guild: "2", Channel: "3", CreatedAt: at(4), Opener: games.Second,
		Rules:   match.Rules{Game: "k", Revision: 5, Options: "{}", BestOf: 7, Seed: math.MaxUint64, Clock: time.Minute, Mode: match.Step, Style: match.ASCII, Level: "hard", Daily: "2026-03-01"},
		Verdict: match.Verdict{Rated: true, Before: [2]int{22, 23}, After: [2]int{24, 25}, Provisional: [2]bool{false, true}, Unrated: "u", PersonalBest: true},
		Phase:   match.Finished, Ending: match.Resigned, Winner: "6", Draft: "7,", Deadline: at(8), PressedAt: at(20),
		Players: []match.Player{{Member: "6", Click: "9", Frame: math.MaxUint32, Round: 1, Intent: "up, then: left"}, {Member: "10", Click: "11", Frame: 12, Round: 2, Out: true, Called: true}, {Member: "26", Invited: true, Expected: true}},
		Fixture: match.Fixture{Tournament: "27", Serial: 28, Round: 29, Table: 30, TieBreak: true},
		Turns:   []games.Turn{{Seat: games.Second, Move: "it's; -- a move"}, {Seat: games.First, Move: "1,2"}},
		Screen: display.Screen{
			Message: "13", Token: display.Token{Value: "t", Expiry: at(14)}, Access: display.Access{Edit: true},
			Wanted: 16, Shown: 15, ChangedAt: at(17), ShownAt: at(21), RepaintAt: at(18), Failures: 19,
		},
	}
	first := open(t, path)
	must(t, errors.Join(first.Matches().Create(t.Context(), want), first.Close()))
	got, err := open(t, path).Matches().Get(t.Context(), "1")
	must(t, err)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPathIsTakenLiterally(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a club's #1?%20.db")
	open(t, path)
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Errorf("the database is not at the path given: %v", err)
	}
}

func TestOfRacingWritersInSeveralProcessesOneWins(t *testing.T) {
	stores := replicas(t, storetest.URL(t), 2)
	must(t, stores[0].Matches().Create(t.Context(), duel("1", "a", "b")))
	for range 20 {
		read, err := stores[0].Matches().Get(t.Context(), "1")
		must(t, err)
		var writers sync.WaitGroup
		var winners atomic.Int32
		for i := range 16 {
			writers.Go(func() {
				own := *read
				if err := stores[i%2].Matches().Save(t.Context(), &own); err == nil {
					winners.Add(1)
				} else if !errors.Is(err, store.ErrConflict) {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		if winners.Load() != 1 {
			t.Fatalf("%d winners", winners.Load())
		}
	}
}

func TestSavingOnlyTheChangesLosesNone(t *testing.T) {
	db, at := open(t, storetest.URL(t)), time.UnixMilli
	must(t, db.Matches().Create(t.Context(), duel("1", "a", "b")))
	for name, change := range map[string]func(*match.Record){
		"a move":    func(m *match.Record) { m.Turns, m.Deadline = []games.Turn{{Move: "1,1"}}, at(1) },
		"a paint":   func(m *match.Record) { m.Screen.Shown, m.Screen.Token = 2, display.Token{Value: "t", Expiry: at(3)} },
		"a draft":   func(m *match.Record) { m.Draft = "4," },
		"a ping":    func(m *match.Record) { m.Ping.DueAt = at(5) },
		"a verdict": func(m *match.Record) { m.Verdict.After[1] = 6 },
		"a failure": func(m *match.Record) { m.Screen.Failures = 7 },
	} {
		before, err := db.Matches().Get(t.Context(), "1")
		must(t, err)
		want := *before
		change(&want)
		must(t, db.Matches().SaveChanges(t.Context(), before, &want))
		got, err := db.Matches().Get(t.Context(), "1")
		must(t, err)
		if diff := cmp.Diff(&want, got); diff != "" {
			t.Errorf("after %s (-want +got):\n%s", name, diff)
		}
		if err := db.Matches().SaveChanges(t.Context(), before, before); !errors.Is(err, store.ErrConflict) {
			t.Errorf("after %s, saving the old version gave %v", name, err)
		}
	}
}

func TestAMemberHasOneSeatInAChannel(t *testing.T) {
	db, ctx := open(t, storetest.Migrated(t)), t.Context()
	first := duel("1", "a", "b")
	must(t, db.Matches().Create(ctx, first))
	if err := db.Matches().Create(ctx, duel("2", "c", "b")); !errors.Is(err, store.SeatedError{Member: "b"}) {
		t.Fatalf("got %v, want b to be seated", err)
	}
	if _, err := db.Matches().CasualOf(ctx, "9", "c"); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("the refused match kept c's seat: %v", err)
	}
	first.Phase = match.Finished
	must(t, db.Matches().Save(ctx, first))
	must(t, db.Matches().Create(ctx, duel("2", "c", "b")))
}

func TestAClaimLastsUntilItsLeaseEnds(t *testing.T) {
	db, at := open(t, storetest.Migrated(t)), time.UnixMilli
	due := duel("1", "a", "b")
	due.Deadline = at(100)
	must(t, db.Matches().Create(t.Context(), due))
	must(t, db.Matches().Create(t.Context(), duel("2", "c", "d")))
	for _, step := range []struct {
		now  int64
		want []string
	}{{99, nil}, {100, []string{"1"}}, {149, nil}, {150, []string{"1"}}} {
		got, err := db.Agendas().Claim(t.Context(), store.DueMatches, store.Shards{}, at(step.now), at(step.now+50), 10)
		if err != nil || !slices.Equal(got, step.want) {
			t.Errorf("at %d: claimed %v, %v; want %v", step.now, got, err, step.want)
		}
	}
}

func TestAnUnusableFileIsRefusedAndLeftUntouched(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, os.WriteFile(path, change(data), 0o600))
		}
	}
	execute := func(statement string) func(*testing.T, string) {
		return func(t *testing.T, path string) { storetest.Exec(t, path, statement) }
	}
	for name, test := range map[string]struct {
		spoil func(*testing.T, string)
		want  string
	}{
		"text":      {rewrite(func([]byte) []byte { return []byte("minutes of the club's last meeting") }), "corrupt"},
		"one byte":  {rewrite(func([]byte) []byte { return []byte("x") }), "corrupt"},
		"truncated": {rewrite(func(data []byte) []byte { return data[:len(data)/2] }), "corrupt"},
		"bad page":  {rewrite(func(data []byte) []byte { return append(data[:len(data)-4096], bytes.Repeat([]byte{7}, 4096)...) }), "corrupt"},
		"newer":     {execute("INSERT INTO clubcade_migrations (version_id, is_applied) VALUES (999, 1)"), "newer clubcade"},
		"foreign":   {execute("DROP TABLE clubcade_migrations"), "another program"},
	} {
		t.Run(name, func(t *testing.T) {
			path := storetest.File(t)
			must(t, open(t, path).Close())
			test.spoil(t, path)
			before, err := os.ReadFile(path)
			must(t, err)

			if _, err := store.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("got %v, want the path and %q", err, test.want)
			}
			if after, err := os.ReadFile(path); err != nil || !bytes.Equal(before, after) {
				t.Errorf("the file changed: %v", err)
			}
		})
	}
}
