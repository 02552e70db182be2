package club

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	rivalsShown  = 3
	ratingsShown = 100
)

// Stats is a member's season.
type Stats struct {
	Season  Season
	Duels   []DuelStats
	Runs    []RunStats
	Parties []PartyStats
}

// DuelStats is a member's season in one kind of duel.
type DuelStats struct {
	Game                string
	Rating              int
	Provisional         bool
	Wins, Losses, Draws int
	// Streak counts wins in a row, or losses if it is negative.
	Streak int
	// Rivals has the viewer first, if they have met, and then the most played.
	Rivals []Rival
	// History is their [RatingHistory], of up to 100.
	History []int
}

// Rival is an opponent, who may be Forgotten, and the member's record against them.
type Rival struct {
	Member              ids.Member
	Wins, Losses, Draws int
}

// RunStats is a member's high score in one kind, edition and mode of run.
type RunStats struct {
	Game    string
	Edition int
	Mode    match.Mode
	Best    int
}

// PartyStats is a member's season in one kind of party.
type PartyStats = store.PartyRecord

// Stats returns a member's season, as a viewer should see it. Season 0 is the current one.
func (c *Club) Stats(ctx context.Context, guild ids.Guild, season int, member, viewer ids.Member) (Stats, error) {
	var stats Stats
	// One transaction, so that the rating agrees with the end of its history.
	err := c.db.Reader().Transact(ctx, func(tx *store.Store) (err error) {
		if stats.Season, err = findSeason(ctx, tx, guild, season); err != nil {
			return err
		}
		standings, err := tx.Standings().Of(ctx, guild, stats.Season.Number, member)
		if err != nil {
			return err
		}
		for _, standing := range standings {
			duel, err := duelStats(ctx, tx, standing, viewer)
			if err != nil {
				return err
			}
			stats.Duels = append(stats.Duels, duel)
		}
		if stats.Parties, err = tx.Parties().Of(ctx, guild, stats.Season.Number, member); err != nil {
			return err
		}
		scores, err := tx.HighScores().Of(ctx, guild, stats.Season.Number, member)
		for _, best := range scores {
			stats.Runs = append(stats.Runs, RunStats{Game: best.Game, Edition: best.Edition, Mode: best.Mode, Best: best.Score})
		}
		return err
	})
	return stats, err
}

func duelStats(ctx context.Context, db *store.Store, standing store.Standing, viewer ids.Member) (DuelStats, error) {
	history, err := RatingHistory(ctx, db, standing.Ladder, standing.Member, ratingsShown)
	if err != nil {
		return DuelStats{}, err
	}
	rivals, err := rivalsOf(ctx, db, standing, viewer)
	rating := ratingOf(standing)
	return DuelStats{
		Game: standing.Game, Rating: rating.Whole(), Provisional: rating.Provisional(),
		Wins: standing.Wins, Losses: standing.Losses, Draws: standing.Draws, Streak: standing.Streak,
		Rivals: rivals, History: history,
	}, err
}

func rivalsOf(ctx context.Context, db *store.Store, standing store.Standing, viewer ids.Member) ([]Rival, error) {
	withViewer, err := db.Rivalries().Get(ctx, standing.Ladder, standing.Member, viewer)
	if err != nil {
		return nil, err
	}
	rivalries, err := db.Rivalries().Top(ctx, standing.Ladder, standing.Member, rivalsShown)
	if withViewer.Games() > 0 {
		others := slices.DeleteFunc(rivalries, func(r store.Rivalry) bool { return r.Rival == viewer })
		rivalries = slices.Insert(others, 0, withViewer)
	}
	var rivals []Rival
	for _, r := range rivalries[:min(len(rivalries), rivalsShown)] {
		rivals = append(rivals, Rival{Member: r.Rival, Wins: r.Wins, Losses: r.Losses, Draws: r.Draws})
	}
	return rivals, err
}
