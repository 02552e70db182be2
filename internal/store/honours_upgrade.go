package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// honoursFormat is the first that stores final places.
const honoursFormat format = 12

// fixEarlier gives places in the seasons and tournaments that ended under an earlier format.
// It is not in a migration, because SQL cannot work out a tournament's standings.
func (t Honours) fixEarlier(ctx context.Context) error {
	seasons, err := queryAll(ctx, t.db, func(l *Ladder) []any { return []any{&l.Guild, &l.Season} }, "SELECT guild_id, number FROM seasons")
	if err != nil {
		return err
	}
	for _, closed := range seasons {
		podiums, err := t.WorkOutSeason(ctx, closed.Guild, closed.Season)
		if err != nil {
			return err
		}
		if err := t.add(ctx, podiums); err != nil {
			return err
		}
	}
	over, err := queryColumn[ids.Tournament](ctx, t.db, "SELECT id FROM tournaments WHERE NOT live")
	if err != nil {
		return err
	}
	for _, id := range over {
		if err := t.fixEarlierTournament(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// fixEarlierTournament takes the last change to a tournament's message for its end, which was not stored.
func (t Honours) fixEarlierTournament(ctx context.Context, id ids.Tournament) error {
	r, err := t.db.Tournaments().Get(ctx, id)
	if err != nil {
		return err
	}
	ended := time.UnixMilli(max(r.CreatedAt.UnixMilli(), r.Screen.ChangedAt.UnixMilli()))
	var season int
	err = t.db.queryRow(ctx, "SELECT count(*) + 1 FROM seasons WHERE guild_id = ? AND closed_at < ?", r.Guild, instant(ended)).Scan(&season)
	if err != nil {
		return err
	}
	return t.fixTournamentIn(ctx, r, season, ended)
}
