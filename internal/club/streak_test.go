package club_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

func (f *fixture) playToday(game string) *match.Record {
	f.t.Helper()
	rules := match.Rules{Game: game, Mode: match.Live, Daily: f.today(home, game).Day}
	return f.finish(f.newMatch(home, rules, "A", ""), match.PlayedOut, "", 1)
}

func (f *fixture) wantStreak(current, best int) {
	f.t.Helper()
	streak, err := f.DailyStreak(f.t.Context(), home, "A")
	f.ok(err)
	f.same("the streak", streak, club.Streak{Current: current, Best: best})
}

func (f *fixture) sleepUntil(when string) {
	f.t.Helper()
	at, err := time.Parse(time.RFC3339, when)
	f.ok(err)
	time.Sleep(time.Until(at))
}

func TestAStreakCountsTheClubsDaysAcrossDaylightSaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.setZone("America/New_York")
		f.wantStreak(0, 0)
		f.sleepUntil("2026-10-31T00:00:00-04:00")
		f.playToday("frogger")
		f.playToday("goblins")
		f.sleepUntil("2026-11-01T23:59:00-05:00") // Nearly 49 hours later, and yet the next day.
		f.wantStreak(1, 1)
		middle := f.playToday("goblins")
		time.Sleep(time.Minute)
		f.playToday("frogger")
		f.sleepUntil("2026-11-03T23:59:00-05:00")
		f.wantStreak(3, 3)
		time.Sleep(time.Minute)
		f.wantStreak(0, 3)
		f.playToday("frogger")
		f.wantStreak(1, 3)
		f.void(middle)
		f.wantStreak(1, 1)
	})
}

func TestADayThatAChangeOfZoneCutsShortBreaksNoStreak(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.setZone("Pacific/Pago_Pago")
		f.sleepUntil("2026-03-01T20:00:00-11:00")
		f.playToday("frogger")
		f.sleepUntil("2026-03-02T23:30:00-11:00")
		f.setZone("Pacific/Kiritimati")
		f.same("the day after the move", f.today(home, "frogger").Day, "2026-03-04")
		f.wantStreak(1, 1)
		f.playToday("frogger")
		f.setZone("Pacific/Pago_Pago")
		f.same("the day after the move back", f.today(home, "frogger").Day, "2026-03-04")
		f.wantStreak(2, 2)
		f.sleepUntil("2026-03-06T00:00:00-11:00")
		f.wantStreak(0, 2)
	})
}

func TestEqualScoresShareARankAndADaysWin(t *testing.T) {
	f := newFixture(t)
	f.dailyRun(home, "A", match.Live, 5)
	f.dailyRun(home, "B", match.Live, 5)
	third := f.dailyRun(home, "C", match.Live, 3)
	f.dailyRun(home, "D", match.Step, 0)
	f.void(f.dailyRun(home, "E", match.Live, 99))

	result, err := f.DailyResult(t.Context(), third)
	f.ok(err)
	f.same("the result", result, club.DailyResult{DailyRank: store.DailyRank{Mode: match.Live, Score: 3, Rank: 3, Of: 3}, Streak: 1})
	rows, err := f.DailyWinners(t.Context(), home, "frogger", "2026-03-01")
	f.ok(err)
	var winners []ids.Member
	for _, row := range rows {
		winners = append(winners, row.Member)
	}
	f.same("the winners", winners, []ids.Member{"A", "B"})
}
