package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// HighScore is a member's best run on a ladder, in one mode.
type HighScore struct {
	Ladder
	Mode   match.Mode
	Member ids.Member
	Score  int
	// Number is that of the result that set it, or 0 if none has.
	Number int64
}

const (
	scoreColumns = "guild_id, season, kind, mode, member_id, score, number"
	ofMode       = " FROM high_scores WHERE " + onLadder + " AND mode = ? AND "
)

func (h *HighScore) fields() []any {
	return []any{&h.Guild, &h.Season, &h.Kind, &h.Mode, &h.Member, &h.Score, &h.Number}
}

// HighScore returns a member's best run.
func (s *Store) HighScore(ctx context.Context, ladder Ladder, mode match.Mode, member ids.Member) (HighScore, error) {
	best := HighScore{Ladder: ladder, Mode: mode, Member: member}
	err := s.queryRow(ctx, "SELECT "+scoreColumns+ofMode+"member_id = ?", ladder.and(mode, member)...).Scan(best.fields()...)
	return best, optional(err)
}

// SaveHighScore stores a high score, or removes one that no result has set.
func (s *Store) SaveHighScore(ctx context.Context, best HighScore) error {
	if best.Number == 0 {
		return s.change(ctx, nil, "DELETE"+ofMode+"member_id = ?", best.and(best.Mode, best.Member)...)
	}
	return s.change(ctx, nil, "INSERT INTO high_scores ("+scoreColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (member_id, guild_id, season, kind, mode) DO UPDATE SET score = excluded.score, number = excluded.number`,
		best.fields()...)
}

// HighScoresOf returns a member's best run of each kind and mode in a season.
func (s *Store) HighScoresOf(ctx context.Context, guild ids.Guild, season int, member ids.Member) ([]HighScore, error) {
	return queryAll(ctx, s, (*HighScore).fields,
		"SELECT "+scoreColumns+" FROM high_scores WHERE member_id = ? AND guild_id = ? AND season = ? ORDER BY kind, mode",
		member, guild, season)
}

// TopHighScores returns part of a mode's table, best first, without erased members.
func (s *Store) TopHighScores(ctx context.Context, ladder Ladder, mode match.Mode, skip, limit int) ([]HighScore, error) {
	return queryAll(ctx, s, (*HighScore).fields,
		"SELECT "+scoreColumns+ofMode+remembered+" ORDER BY score DESC, number LIMIT ? OFFSET ?", ladder.and(mode, limit, skip)...)
}

// CountHighScores is how many rows TopHighScores can reach.
func (s *Store) CountHighScores(ctx context.Context, ladder Ladder, mode match.Mode) (int, error) {
	var count int
	err := s.queryRow(ctx, "SELECT count(*)"+ofMode+remembered, ladder.and(mode)...).Scan(&count)
	return count, err
}

// DailyScore is a member's counted run of a day.
type DailyScore struct {
	Member ids.Member
	Mode   match.Mode
	Score  int
}

// TopDailyScores returns the best of a day's finished runs in each mode,
// without void runs or erased members.
func (s *Store) TopDailyScores(ctx context.Context, guild ids.Guild, kind, day string, perMode int) ([]DailyScore, error) {
	return queryAll(ctx, s, func(d *DailyScore) []any { return []any{&d.Member, &d.Mode, &d.Score} }, `
		SELECT member_id, mode, score FROM (
			SELECT member_id, mode, score, row_number() OVER (PARTITION BY mode ORDER BY score DESC, number) AS place
			FROM daily_runs AS daily JOIN results USING (match_id)
			WHERE daily.guild_id = ? AND daily.kind = ? AND daily.day = ? AND NOT voided AND `+remembered+`
		) AS ranked WHERE place <= ? ORDER BY mode, place`,
		guild, kind, day, perMode)
}
