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

const ofMode = " FROM high_scores WHERE " + onLadder + " AND mode = ? AND "

func (h *HighScore) keyColumns() []column {
	return append(h.Ladder.columns(), column{"mode", &h.Mode}, column{"member_id", &h.Member})
}

func (h *HighScore) changingColumns() []column {
	return []column{
		{"score", &h.Score},
		{"number", &h.Number},
	}
}

func (h *HighScore) columns() []column { return append(h.keyColumns(), h.changingColumns()...) }

func (h *HighScore) fields() []any { return fields(h.columns()) }

var (
	scoreColumns    = list(new(HighScore).columns(), "")
	upsertHighScore = insertInto("high_scores", new(HighScore).columns()) +
		orUpdate(new(HighScore).keyColumns(), new(HighScore).changingColumns())
)

// HighScores is the table of best runs.
type HighScores struct{ db *Store }

// HighScores returns that table.
func (s *Store) HighScores() HighScores { return HighScores{s} }

// Get returns a member's best run.
func (t HighScores) Get(ctx context.Context, ladder Ladder, mode match.Mode, member ids.Member) (HighScore, error) {
	best := HighScore{Ladder: ladder, Mode: mode, Member: member}
	err := t.db.queryRow(ctx, "SELECT "+scoreColumns+ofMode+"member_id = ?", ladder.and(mode, member)...).Scan(best.fields()...)
	return best, optional(err)
}

// Save stores a high score, or removes one that no result has set.
func (t HighScores) Save(ctx context.Context, best HighScore) error {
	if best.Number == 0 {
		return t.db.change(ctx, nil, "DELETE"+ofMode+"member_id = ?", best.and(best.Mode, best.Member)...)
	}
	return t.db.change(ctx, nil, upsertHighScore, best.fields()...)
}

// Of returns a member's best run of each game and mode in a season.
func (t HighScores) Of(ctx context.Context, guild ids.Guild, season int, member ids.Member) ([]HighScore, error) {
	return queryAll(ctx, t.db, (*HighScore).fields,
		"SELECT "+scoreColumns+" FROM high_scores WHERE member_id = ? AND guild_id = ? AND season = ? ORDER BY kind, mode",
		member, guild, season)
}

// Top returns part of a mode's table, best first, without erased members.
func (t HighScores) Top(ctx context.Context, ladder Ladder, mode match.Mode, skip, limit int) ([]HighScore, error) {
	return queryAll(ctx, t.db, (*HighScore).fields,
		"SELECT "+scoreColumns+ofMode+remembered+" ORDER BY score DESC, number LIMIT ? OFFSET ?", ladder.and(mode, limit, skip)...)
}

// Ahead counts the rows of Top that beat a score.
func (t HighScores) Ahead(ctx context.Context, ladder Ladder, mode match.Mode, score int) (count int, err error) {
	err = t.db.queryRow(ctx, "SELECT count(*)"+ofMode+remembered+" AND score > ?", ladder.and(mode, score)...).Scan(&count)
	return count, err
}

// Count is how many rows Top can reach.
func (t HighScores) Count(ctx context.Context, ladder Ladder, mode match.Mode) (int, error) {
	var count int
	err := t.db.queryRow(ctx, "SELECT count(*)"+ofMode+remembered, ladder.and(mode)...).Scan(&count)
	return count, err
}
