package club

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// Streak counts the club's days in a row on which a member finished a daily run, of any game.
type Streak struct {
	// Current lasts until a whole day has been missed, so today's run may be still to come.
	Current int
	Best    int
}

// DailyStreak returns a member's streak as it stands today.
func (c *Club) DailyStreak(ctx context.Context, guild ids.Guild, member ids.Member) (Streak, error) {
	club, err := c.db.Reader().Clubs().Get(ctx, guild)
	if err != nil {
		return Streak{}, err
	}
	now, err := inZone(time.Now(), club.Zone)
	if err != nil {
		return Streak{}, err
	}
	played, err := c.db.Reader().DailyRuns().DaysOf(ctx, guild, member)
	return streakOf(played, now.Format(time.DateOnly)), err
}

// streakOf counts dates and not hours, so a day of 23 or 25 hours is a day like any other.
func streakOf(played []string, today string) (streak Streak) {
	next := ""
	for _, day := range played {
		if day > next {
			streak.Current = 0
		}
		streak.Current++
		streak.Best, next = max(streak.Best, streak.Current), dayAfter(day)
	}
	if today > next {
		streak.Current = 0
	}
	return streak
}
