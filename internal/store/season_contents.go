package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// TablesIn lists the leaderboards of a season, open or closed: ratings, then scores, then wins, each by game.
func (s *Store) TablesIn(ctx context.Context, guild ids.Guild, season int) ([]Contest, error) {
	const ofSeason = " WHERE guild_id = $1 AND season = $2"
	return queryAll(ctx, s, func(c *Contest) []any {
		c.Guild, c.Season = guild, season
		return []any{(*ladderKind)(&c.Ladder), &c.Measure, &c.Mode}
	}, "SELECT kind, 'rating' AS measure, '' AS mode FROM standings"+ofSeason+
		" UNION SELECT kind, 'score', mode FROM high_scores"+ofSeason+
		" UNION SELECT kind, 'wins', '' FROM results"+ofSeason+" AND outcome = 'party' ORDER BY measure, kind, mode", guild, season)
}

// FinishedIn lists the latest tournaments that finished in a season, newest first.
func (t Tournaments) FinishedIn(ctx context.Context, guild ids.Guild, season, limit int) ([]ids.Tournament, error) {
	return queryColumn[ids.Tournament](ctx, t.db, `SELECT tournament_id FROM honours WHERE guild_id = ? AND season = ? AND measure = 'tournament'
		GROUP BY tournament_id ORDER BY max(decided_at) DESC, tournament_id DESC LIMIT ?`, guild, season, limit)
}
