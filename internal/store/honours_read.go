package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

const (
	medals      = " FROM honours WHERE guild_id = ? AND place <= 3"
	newestFirst = " ORDER BY decided_at DESC, season DESC, tournament_id, kind, measure, mode"
	inPoints    = " FROM honours WHERE guild_id = ? AND season = ? AND measure = 'tournament' AND " + remembered
)

// MedalsOf returns a member's places in a top three, newest first.
func (t Honours) MedalsOf(ctx context.Context, guild ids.Guild, member ids.Member) ([]Honour, error) {
	return queryAll(ctx, t.db, (*Honour).fields, "SELECT "+honourColumns+medals+" AND member_id = ?"+newestFirst, guild, member)
}

// Contests returns some of the contests in which a medal was given, newest first.
func (t Honours) Contests(ctx context.Context, guild ids.Guild, skip, limit int) ([]Contest, error) {
	return queryAll(ctx, t.db, (*Contest).fields, "SELECT DISTINCT "+contestColumns+medals+newestFirst+" LIMIT ? OFFSET ?", guild, limit, skip)
}

// CountContests is how many Contests can reach.
func (t Honours) CountContests(ctx context.Context, guild ids.Guild) (count int, err error) {
	err = t.db.queryRow(ctx, "SELECT count(*) FROM (SELECT DISTINCT "+contestColumns+medals+") AS contests", guild).Scan(&count)
	return count, err
}

// TablesOf returns the tables of a closed season, by game.
func (t Honours) TablesOf(ctx context.Context, guild ids.Guild, season int) ([]Contest, error) {
	return queryAll(ctx, t.db, (*Contest).fields,
		"SELECT DISTINCT "+contestColumns+medals+" AND season = ? AND tournament_id = ''"+newestFirst, guild, season)
}

// Podium returns a contest's top three places, best first.
func (t Honours) Podium(ctx context.Context, c Contest) ([]Placing, error) {
	return queryAll(ctx, t.db, (*Placing).fields,
		"SELECT member_id, place, points FROM honours WHERE "+onLadder+" AND measure = ? AND mode = ? AND tournament_id = ? AND place <= 3 ORDER BY place, member_id",
		c.and(c.Measure, c.Mode, c.Tournament)...)
}

// Scorer is a row of a season's points table. Equal points share a rank.
type Scorer struct {
	Rank   int
	Member ids.Member
	Points int
	// Played and Wins count tournaments.
	Played, Wins int
}

// Points returns part of a season's points table, best first, without erased members.
func (t Honours) Points(ctx context.Context, guild ids.Guild, season, skip, limit int) ([]Scorer, error) {
	return queryAll(ctx, t.db, func(s *Scorer) []any { return []any{&s.Rank, &s.Member, &s.Points, &s.Played, &s.Wins} },
		"SELECT rank() OVER (ORDER BY sum(points) DESC) AS standing, member_id, CAST(sum(points) AS BIGINT), count(*), count(*) FILTER (WHERE place = 1) AS wins"+
			inPoints+" GROUP BY member_id ORDER BY standing, wins DESC, member_id LIMIT ? OFFSET ?", guild, season, limit, skip)
}

// CountScorers is how many rows Points can reach.
func (t Honours) CountScorers(ctx context.Context, guild ids.Guild, season int) (count int, err error) {
	err = t.db.queryRow(ctx, "SELECT count(DISTINCT member_id)"+inPoints, guild, season).Scan(&count)
	return count, err
}
