package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// PointsPage is part of a season's points table.
type PointsPage struct {
	Paging
	Season Season
	Rows   []store.Scorer
}

// Points returns a page of what members have earned in a season's tournaments. Season 0 is the current one.
func (c *Club) Points(ctx context.Context, guild ids.Guild, season, page int) (points PointsPage, err error) {
	err = c.db.Reader().Transact(ctx, func(tx *store.Store) (err error) {
		if points.Season, err = findSeason(ctx, tx, guild, season); err != nil {
			return err
		}
		count, err := tx.Honours().CountScorers(ctx, guild, points.Season.Number)
		if err != nil {
			return err
		}
		paging, skip := nearestPage(page, count, PageSize)
		points.Paging = paging
		points.Rows, err = tx.Honours().Points(ctx, guild, points.Season.Number, skip, PageSize)
		return err
	})
	return points, err
}
