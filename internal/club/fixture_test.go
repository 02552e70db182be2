package club_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

const (
	home ids.Guild = "home"
	away ids.Guild = "away"
)

var firstDay = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// A fixture is a club on a real database, with a clock for its results.
type fixture struct {
	*club.Club
	t       *testing.T
	db      *store.Store
	path    string
	now     time.Time
	matches int
}

func newFixture(t *testing.T) *fixture { return fixtureAt(t, storetest.Migrated(t)) }

func fixtureAt(t *testing.T, path string) *fixture {
	f := &fixture{t: t, path: path, now: firstDay}
	var err error
	f.db, err = store.Open(t.Context(), f.path)
	f.ok(err)
	t.Cleanup(func() { f.db.Close() })
	f.Club = club.New(f.db)
	return f
}

func (f *fixture) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) same(what string, got, want any) {
	f.t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		f.t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (f *fixture) refused(err error, words string) {
	f.t.Helper()
	if refusal, _ := errors.AsType[games.Refusal](err); !strings.Contains(string(refusal), words) {
		f.t.Fatalf("got %v, want a refusal with %q", err, words)
	}
}

func (f *fixture) newMatch(guild ids.Guild, rules match.Rules, first, second ids.Member) *match.Record {
	f.matches++
	id := strconv.Itoa(f.matches)
	return &match.Record{
		ID: ids.Match(id), Guild: guild, Channel: ids.Channel(id), Rules: rules, Phase: match.Playing,
		Players: []match.Player{{Member: first}, {Member: second}}, Screen: display.Screen{Message: ids.Message("message" + id)},
	}
}

// finish stores a match and ends it, as a session does.
func (f *fixture) finish(m *match.Record, ending match.Ending, winner ids.Member, score int) *match.Record {
	f.t.Helper()
	f.ok(f.db.Transact(f.t.Context(), func(tx *store.Store) error {
		ctx := f.t.Context()
		created := tx.Matches().Create(ctx, m)
		m.Phase, m.Ending, m.Winner = match.Finished, ending, winner
		// This is the writer's goroutine, which t.Fatal would end.
		return errors.Join(created,
			club.Record(ctx, tx, m, club.Score{Points: score}, f.now),
			tx.Matches().AddToHistory(ctx, m, f.now, m.Players[0].Member),
			tx.Matches().Save(ctx, m))
	}))
	return m
}

func (f *fixture) beat(guild ids.Guild, winner, loser ids.Member) *match.Record {
	f.t.Helper()
	return f.finish(f.newMatch(guild, match.Rules{Game: "gomoku"}, winner, loser), match.PlayedOut, winner, 0)
}

func (f *fixture) dailyRun(guild ids.Guild, member ids.Member, mode match.Mode, score int) *match.Record {
	f.t.Helper()
	rules := match.Rules{Game: "frogger", Mode: mode, Daily: "2026-03-01"}
	return f.finish(f.newMatch(guild, rules, member, ""), match.PlayedOut, "", score)
}

func (f *fixture) page(guild ids.Guild, board club.Board) club.Page {
	f.t.Helper()
	page, err := f.Leaderboard(f.t.Context(), guild, board)
	f.ok(err)
	return page
}

func (f *fixture) stats(guild ids.Guild, member, viewer ids.Member) club.Stats {
	f.t.Helper()
	stats, err := f.Stats(f.t.Context(), guild, 0, member, viewer)
	f.ok(err)
	return stats
}

func (f *fixture) dailyTable(guild ids.Guild) []club.DailyRow {
	f.t.Helper()
	rows, err := f.DailyTable(f.t.Context(), guild, "frogger", "2026-03-01")
	f.ok(err)
	for i, row := range rows {
		f.same("whose run it is", f.stored(row.Match).Member(0), row.Member)
		rows[i].Match = ""
	}
	return rows
}

func (f *fixture) actions(guild ids.Guild) (deeds []store.Deed) {
	f.t.Helper()
	actions, err := f.Actions(f.t.Context(), guild, store.LogPlace{}, 15)
	f.ok(err)
	for _, action := range actions {
		f.same("who acted", action.By, ids.Member("manager"))
		deeds = append(deeds, action.What...)
	}
	return deeds
}

func (f *fixture) stored(id ids.Match) *match.Record {
	f.t.Helper()
	m, err := f.db.Matches().Get(f.t.Context(), id)
	f.ok(err)
	return m
}

func (f *fixture) setZone(zone string) {
	f.t.Helper()
	err := f.Configure(f.t.Context(), home, "manager", func(s *club.Settings) error { s.Zone = zone; return nil })
	f.ok(err)
}

func (f *fixture) void(m *match.Record) {
	f.t.Helper()
	_, err := f.Void(f.t.Context(), m.Guild, "manager", string(m.ID))
	f.ok(err)
}

func (f *fixture) forget(member ids.Member) {
	f.t.Helper()
	done, err := f.Forget(f.t.Context(), member)
	f.ok(err)
	f.same("forgotten at once", done, true)
}
