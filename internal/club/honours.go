package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// PodiumsPerPage is the most podiums on a page of the hall of fame.
const PodiumsPerPage = 4

// Podium is the top three of a closed season's table or of a finished tournament.
type Podium struct {
	// Contest has its time in the club's zone.
	store.Contest
	// SeasonName is empty while the season is open.
	SeasonName string
	// Places is best first. Ties can make it longer than three.
	Places []store.Placing
}

// Hall is a page of the hall of fame.
type Hall struct {
	Paging
	Podiums []Podium
}

// HallOfFame returns a page of a club's podiums, newest first.
func (c *Club) HallOfFame(ctx context.Context, guild ids.Guild, page int) (hall Hall, err error) {
	err = c.db.Reader().Transact(ctx, func(tx *store.Store) error {
		count, err := tx.Honours().CountContests(ctx, guild)
		if err != nil {
			return err
		}
		paging, skip := nearestPage(page, count, PodiumsPerPage)
		contests, err := tx.Honours().Contests(ctx, guild, skip, PodiumsPerPage)
		if err != nil {
			return err
		}
		hall.Paging = paging
		hall.Podiums, err = podiumsOf(ctx, tx, guild, contests)
		return err
	})
	return hall, err
}

// SeasonPodiums returns the top three of each table of a closed season, by game.
func SeasonPodiums(ctx context.Context, db *store.Store, guild ids.Guild, season int) ([]Podium, error) {
	tables, err := db.Honours().TablesOf(ctx, guild, season)
	if err != nil {
		return nil, err
	}
	return podiumsOf(ctx, db, guild, tables)
}

func podiumsOf(ctx context.Context, db *store.Store, guild ids.Guild, contests []store.Contest) ([]Podium, error) {
	club, err := db.Clubs().Get(ctx, guild)
	if err != nil {
		return nil, err
	}
	podiums := make([]Podium, len(contests))
	for i, contest := range contests {
		podium := Podium{Contest: contest}
		if podium.DecidedAt, err = inZone(contest.DecidedAt, club.Zone); err != nil {
			return nil, err
		}
		if podium.SeasonName, err = db.Clubs().SeasonName(ctx, guild, contest.Season); err != nil {
			return nil, err
		}
		if podium.Places, err = db.Honours().Podium(ctx, contest); err != nil {
			return nil, err
		}
		podiums[i] = podium
	}
	return podiums, nil
}
