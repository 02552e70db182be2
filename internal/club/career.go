package club

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// seasonsRecalled is the most earlier seasons that a Career has in full.
const seasonsRecalled = 3

// Career is what a member has to show from all seasons.
type Career struct {
	// Titles are their places in a top three, the best first and then the newest.
	Titles []store.Honour
	Streak Streak
	// Seasons counts the closed seasons in which they played, and Latest has the last few, newest first.
	Seasons int
	Latest  []Stats
}

// Career returns a member's titles, daily streak and earlier seasons.
func (c *Club) Career(ctx context.Context, guild ids.Guild, member ids.Member) (career Career, err error) {
	if career.Streak, err = c.DailyStreak(ctx, guild, member); err != nil {
		return career, err
	}
	reader := c.db.Reader()
	club, err := reader.Clubs().Get(ctx, guild)
	if err != nil {
		return career, err
	}
	seasons, err := reader.Results().SeasonsOf(ctx, guild, member)
	if err != nil {
		return career, err
	}
	seasons = slices.DeleteFunc(seasons, func(season int) bool { return season >= club.Season })
	career.Seasons = len(seasons)
	for _, season := range seasons[:min(len(seasons), seasonsRecalled)] {
		stats, err := c.Stats(ctx, guild, season, member, member)
		if err != nil {
			return career, err
		}
		career.Latest = append(career.Latest, stats)
	}
	career.Titles, err = reader.Honours().MedalsOf(ctx, guild, member)
	slices.SortStableFunc(career.Titles, func(a, b store.Honour) int { return a.Place - b.Place })
	return career, err
}
