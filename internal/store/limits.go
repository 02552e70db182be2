package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// Use is what a member used of one of a day's limits: a daily run or, if Rival
// is set, their rated games against that rival.
type Use struct {
	Guild     ids.Guild
	Kind, Day string
	Rival     ids.Member
	Count     int
}

// UsesSince lists a member's uses of the limits of a day and those after it, in every server.
func (s *Store) UsesSince(ctx context.Context, member ids.Member, day string) ([]Use, error) {
	return queryAll(ctx, s, func(u *Use) []any { return []any{&u.Guild, &u.Kind, &u.Day, &u.Rival, &u.Count} }, `
		SELECT guild_id, kind, day, '', 1 FROM daily_runs WHERE member_id = ? AND day >= ?
		UNION ALL SELECT guild_id, kind, day, rival_id, rated_on_day FROM rivalries WHERE member_id = ? AND day >= ?`,
		member, day, member, day)
}

// AddUsedLimit adds to the count that is kept under a hash, until a given time.
func (s *Store) AddUsedLimit(ctx context.Context, guild ids.Guild, hash string, used int, until time.Time) error {
	return s.change(ctx, nil, `
		INSERT INTO used_limits (id, guild_id, used, due_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET used = used_limits.used + excluded.used`,
		hash, guild, used, instant(until))
}

// UsedLimit is the count that is kept under a hash, or 0.
func (s *Store) UsedLimit(ctx context.Context, hash string) (used int, err error) {
	err = s.queryRow(ctx, "SELECT used FROM used_limits WHERE id = ?", hash).Scan(&used)
	return used, optional(err)
}

// DropUsedLimit deletes a count that has come due.
func (s *Store) DropUsedLimit(ctx context.Context, hash string) error {
	return s.change(ctx, nil, "DELETE FROM used_limits WHERE id = ?", hash)
}

// DailyRun returns a member's counted run of a day, or ErrNotFound.
func (s *Store) DailyRun(ctx context.Context, guild ids.Guild, kind, day string, member ids.Member) (*match.Record, error) {
	return s.Matches().find(ctx,
		"(SELECT match_id FROM daily_runs WHERE member_id = ? AND guild_id = ? AND kind = ? AND day = ?)",
		member, guild, kind, day)
}

// ReturnDailyRun gives back the day's try that a match took, if it took one.
func (s *Store) ReturnDailyRun(ctx context.Context, id ids.Match) error {
	return s.change(ctx, nil, "DELETE FROM daily_runs WHERE match_id = ?", id)
}
