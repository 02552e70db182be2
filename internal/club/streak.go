package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Streak counts the club's days in a row on which a member finished a daily run, of any game.
type Streak struct {
	// Current lasts until a whole day has been missed, so today's run may be still to come.
	Current int
	Best    int
}

// DailyStreak returns a member's streak as it stands today.
func (c *Club) DailyStreak(ctx context.Context, guild ids.Guild, member ids.Member) (Streak, error) {
	now, err := LocalTime(ctx, c.db.Reader(), guild)
	if err != nil {
		return Streak{}, err
	}
	calendar, err := c.calendarOf(ctx, guild)
	if err != nil {
		return Streak{}, err
	}
	played, err := c.db.Reader().DailyRuns().DaysOf(ctx, guild, member)
	return calendar.streak(played, now.Format(time.DateOnly)), err
}

// DailyResult is what the club is told of a finished daily run.
type DailyResult struct {
	store.DailyRank
	Streak int
}

// DailyResult returns a run's rank as it is now, and the streak that it brought its player to.
func (c *Club) DailyResult(ctx context.Context, run *match.Record) (DailyResult, error) {
	rank, err := c.db.DailyRuns().RankOf(ctx, run)
	if err != nil {
		return DailyResult{}, err
	}
	calendar, err := c.calendarOf(ctx, run.Guild)
	if err != nil {
		return DailyResult{}, err
	}
	played, err := c.db.DailyRuns().DaysOf(ctx, run.Guild, run.Member(run.Opener))
	played = slices.DeleteFunc(played, func(day string) bool { return day > run.Rules.Daily })
	return DailyResult{rank, calendar.streak(played, run.Rules.Daily).Current}, err
}

// A calendar knows the days that a change of zone cut short or skipped. Missing one breaks no streak.
type calendar struct{ cutShort map[string]bool }

func (c *Club) calendarOf(ctx context.Context, guild ids.Guild) (calendar, error) {
	changes, err := c.db.Reader().Actions().With(ctx, guild, store.SetZone)
	days, zone := calendar{cutShort: map[string]bool{}}, ""
	for _, change := range changes {
		for _, deed := range change.What {
			if deed.Code != store.SetZone {
				continue
			}
			before, badBefore := inZone(change.At, zone)
			after, badAfter := inZone(change.At, deed.Zone)
			if err := cmp.Or(badBefore, badAfter); err != nil {
				return days, err
			}
			for day := before.Format(time.DateOnly); day < after.Format(time.DateOnly); day = addDays(day, 1) {
				days.cutShort[day] = true
			}
			zone = deed.Zone
		}
	}
	return days, err
}

// streak counts dates and not hours, so a day of 23 or 25 hours is a day like any other.
func (c calendar) streak(played []string, today string) (streak Streak) {
	due := ""
	for _, day := range played {
		if day > due {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, due = max(streak.Best, streak.Current), addDays(day, 1)
		for c.cutShort[due] {
			due = addDays(due, 1)
		}
	}
	if today > due {
		streak.Current = 0
	}
	return streak
}
