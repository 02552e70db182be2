package publish

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// These bound a report, so that both its files fit in an attachment however much a club has played.
const (
	mostRows        = 100
	mostSeasons     = 12
	mostOnPodium    = 10
	mostTournaments = 40
	mostRounds      = 6 // A bracket begins at the round of 64.
	chartedLeaders  = 5
	chartedRatings  = 50
)

// A gatherer fills in one report.
type gatherer struct {
	*Report
	db     *store.Store
	club   *club.Club
	guild  ids.Guild
	zone   *time.Location
	roster roster
	// open is true if the report is of the current season.
	open bool
}

func gather(ctx context.Context, tx *store.Store, guild ids.Guild, season int) (*Report, error) {
	g := gatherer{db: tx, club: club.New(tx), guild: guild, roster: roster{}}
	settings, err := g.club.Settings(ctx, guild)
	if err != nil {
		return nil, err
	}
	now, err := settings.Now()
	if err != nil {
		return nil, err
	}
	g.zone = now.Location()
	points, err := g.club.Points(ctx, guild, season, 1) // It refuses a season that there is not.
	if err != nil {
		return nil, err
	}
	g.open = points.Season.Number == settings.Season.Number
	g.Report = &Report{
		Version: Version, Date: g.day(time.Now()), Season: seasonOf(points.Season.Number, points.Season.Name),
		// In JSON these are then lists, even when they are empty.
		Champions: []Podium{}, Points: []PointsRow{}, Tables: []Table{}, Tournaments: []Tournament{},
	}
	for _, add := range []func(context.Context) error{g.addChampions, g.addPoints, g.addTables, g.addTournaments} {
		if err := add(ctx); err != nil {
			return nil, err
		}
	}
	return g.Report, g.roster.name(ctx, tx, guild)
}

func (g *gatherer) addChampions(ctx context.Context) error {
	for season := g.Season.Number; season > max(0, g.Season.Number-mostSeasons); season-- {
		podiums, err := club.SeasonPodiums(ctx, g.db, g.guild, season)
		if err != nil {
			return err
		}
		for _, podium := range podiums {
			shown := Podium{Season: seasonOf(season, podium.SeasonName), Board: boardOf(podium.Contest)}
			for _, placing := range firstOf(podium.Places, mostOnPodium) {
				shown.Places = append(shown.Places, g.roster.place(placing.Place, placing.Member))
			}
			g.Champions = append(g.Champions, shown)
		}
	}
	return nil
}

func (g *gatherer) addPoints(ctx context.Context) error {
	scorers, err := g.db.Honours().Points(ctx, g.guild, g.Season.Number, 0, mostRows)
	for _, scorer := range scorers {
		g.Points = append(g.Points, PointsRow{Place: g.roster.place(scorer.Rank, scorer.Member), Points: scorer.Points, Tournaments: scorer.Played})
	}
	return err
}

func (g *gatherer) day(at time.Time) string { return at.In(g.zone).Format(time.DateOnly) }

func seasonOf(number int, name string) Season {
	return Season{Number: number, Name: withoutIDs(club.Season{Number: number, Name: name}.GivenName())}
}

func firstOf[T any](items []T, most int) []T { return items[:min(len(items), most)] }
