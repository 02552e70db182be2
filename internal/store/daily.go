package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// DailyRuns is the table of each member's counted run of a day.
type DailyRuns struct{ db *Store }

// DailyRuns returns that table.
func (s *Store) DailyRuns() DailyRuns { return DailyRuns{s} }

// Get returns a member's counted run of a day, or ErrNotFound.
func (t DailyRuns) Get(ctx context.Context, guild ids.Guild, game, day string, member ids.Member) (*match.Record, error) {
	return t.db.Matches().find(ctx,
		"(SELECT match_id FROM daily_runs WHERE member_id = ? AND guild_id = ? AND kind = ? AND day = ?)",
		member, guild, game, day)
}

// GiveBack gives back the day's try that a match took, if it took one.
func (t DailyRuns) GiveBack(ctx context.Context, id ids.Match) error {
	return t.db.change(ctx, nil, "DELETE FROM daily_runs WHERE match_id = ?", id)
}

// DailyScore is a member's counted run of a day.
type DailyScore struct {
	Match   ids.Match
	Member  ids.Member
	Mode    match.Mode
	Score   int
	Edition int
}

// Top returns the best of a day's finished runs in each edition and mode,
// without void runs or erased members.
func (t DailyRuns) Top(ctx context.Context, guild ids.Guild, game, day string, perMode int) ([]DailyScore, error) {
	return queryAll(ctx, t.db, func(d *DailyScore) []any {
		return []any{(*editionOfKind)(&d.Edition), &d.Match, &d.Member, &d.Mode, &d.Score}
	}, `
		SELECT kind, match_id, member_id, mode, score FROM (
			SELECT results.kind, match_id, member_id, mode, score, row_number() OVER (PARTITION BY results.kind, mode ORDER BY score DESC, number) AS place
			FROM daily_runs AS daily JOIN results USING (match_id)
			WHERE daily.guild_id = ? AND daily.kind = ? AND daily.day = ? AND NOT voided AND `+remembered+`
		) AS ranked WHERE place <= ? ORDER BY kind DESC, mode, place`,
		guild, game, day, perMode)
}

// DaysOf lists the days on which a member finished a run that is not void, oldest first.
func (t DailyRuns) DaysOf(ctx context.Context, guild ids.Guild, member ids.Member) ([]string, error) {
	return queryColumn[string](ctx, t.db, `
		SELECT DISTINCT daily.day FROM daily_runs AS daily JOIN results USING (match_id)
		WHERE member_id = ? AND daily.guild_id = ? AND NOT voided ORDER BY daily.day`, member, guild)
}

// DailyRank is how a run stands among its day's runs of the same edition and mode.
type DailyRank struct {
	Mode  match.Mode
	Score int
	// Rank is shared by equal scores. It is 0 for a run that is on no table.
	Rank, Of int
}

// RankOf returns a finished run's rank, as it is now.
func (t DailyRuns) RankOf(ctx context.Context, m *match.Record) (rank DailyRank, err error) {
	err = t.db.queryRow(ctx, `
		SELECT mode, score, place, runs FROM (
			SELECT match_id, mode, score,
				rank() OVER (PARTITION BY results.kind, mode ORDER BY score DESC) AS place,
				count(*) OVER (PARTITION BY results.kind, mode) AS runs
			FROM daily_runs AS daily JOIN results USING (match_id)
			WHERE daily.guild_id = ? AND daily.kind = ? AND daily.day = ? AND NOT voided AND `+remembered+`
		) AS ranked WHERE match_id = ?`,
		m.Guild, m.Rules.Game, m.Rules.Daily, m.ID).Scan(&rank.Mode, &rank.Score, &rank.Rank, &rank.Of)
	return rank, optional(err)
}

// LatestDay is the last day, up to a given one, whose challenge anyone has begun. It may be empty.
func (t DailyRuns) LatestDay(ctx context.Context, guild ids.Guild, game, upTo string) (day string, err error) {
	err = t.db.queryRow(ctx, "SELECT coalesce(max(day), '') FROM daily_runs WHERE guild_id = ? AND kind = ? AND day <= ?", guild, game, upTo).Scan(&day)
	return day, err
}

// Unfinished counts a day's runs that can still be played at a given time.
func (t DailyRuns) Unfinished(ctx context.Context, guild ids.Guild, game, day string, at time.Time) (count int, err error) {
	err = t.db.queryRow(ctx, `
		SELECT count(*) FROM daily_runs AS daily JOIN matches ON matches.id = match_id
		WHERE daily.guild_id = ? AND daily.kind = ? AND day = ? AND phase <> ? AND closes_at > ?`,
		guild, game, day, match.Finished, instant(at)).Scan(&count)
	return count, err
}
