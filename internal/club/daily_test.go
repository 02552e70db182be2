package club_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

func (f *fixture) today(guild ids.Guild, kind string) club.Daily {
	f.t.Helper()
	daily, err := f.Today(f.t.Context(), guild, kind)
	f.ok(err)
	return daily
}

func TestTheDailySeedLastsForTheClubsDay(t *testing.T) {
	for _, test := range []struct{ zone, now, day, ends string }{
		{"", "2026-03-01T00:00:00Z", "2026-03-01", "2026-03-02T00:00:00Z"},
		{"Pacific/Auckland", "2026-03-01T12:00:00Z", "2026-03-02", "2026-03-02T11:00:00Z"},
		{"America/New_York", "2026-03-08T05:00:00Z", "2026-03-08", "2026-03-09T04:00:00Z"}, // 23 hours.
		{"America/Havana", "2026-03-08T01:00:00Z", "2026-03-07", "2026-03-08T05:00:00Z"},   // No midnight.
	} {
		synctest.Test(t, func(t *testing.T) {
			f := newFixture(t)
			f.setZone(test.zone)
			now, err := time.Parse(time.RFC3339, test.now)
			f.ok(err)
			time.Sleep(time.Until(now))
			daily := f.today(home, "frogger")
			f.same(test.zone, []string{daily.Day, daily.Ends.UTC().Format(time.RFC3339)}, []string{test.day, test.ends})
			time.Sleep(time.Until(daily.Ends) - time.Second)
			f.same("the last second", f.today(home, "frogger"), daily)
			time.Sleep(time.Second)
			next := f.today(home, "frogger")
			f.same("a new day and seed", next.Day > daily.Day && next.Seed != daily.Seed, true)
		})
	}
}

func TestSeedsDifferByKindServerAndSecret(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		seeds := map[uint64]bool{}
		for _, daily := range []club.Daily{
			f.today(home, "frogger"), f.today(home, "goblins"), f.today(away, "frogger"), newFixture(t).today(home, "frogger"),
		} {
			seeds[daily.Seed] = true
		}
		f.same("different seeds", len(seeds), 4)
		_, err := f.Today(t.Context(), "", "frogger")
		f.refused(err, "only in a server")
	})
}

func TestAMemberHasOneCountedRunADay(t *testing.T) {
	f := newFixture(t)
	f.dailyRun(home, "A", match.Step, 9)
	f.dailyRun(home, "B", match.Live, 3)
	f.dailyRun(home, "C", match.Live, 5)
	f.void(f.dailyRun(home, "D", match.Live, 99))
	rules := match.Rules{Game: "frogger", Mode: match.Live, Daily: "2026-03-01"}
	f.ok(f.db.Matches().Create(t.Context(), f.newMatch(home, rules, "unfinished", "")))

	second := f.newMatch(home, rules, "A", "")
	f.same("a second run is refused", errors.Is(f.db.Matches().Create(t.Context(), second), store.ErrDailyPlayed), true)
	live, err := f.db.Matches().LiveOf(t.Context(), "A")
	f.ok(err)
	f.same("what it left behind", live, []ids.Match{})
	f.same("the table", f.dailyTable(home), []club.DailyRow{
		{Member: "C", Mode: match.Live, Score: 5}, {Member: "B", Mode: match.Live, Score: 3}, {Member: "A", Mode: match.Step, Score: 9},
	})
}
