package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// Use is what a member used of one of a day's limits: a daily run or, if Rival
// is set, their rated games against that rival.
type Use struct {
	Game, Day string
	Rival     ids.Member
	Count     int
}

// Limits is the table of what erased members had used of a day's limits.
type Limits struct{ db *Store }

// Limits returns that table.
func (s *Store) Limits() Limits { return Limits{s} }

// UsesSince lists a member's uses of a server's limits of a day and those after it.
func (t Limits) UsesSince(ctx context.Context, guild ids.Guild, member ids.Member, day string) ([]Use, error) {
	return queryAll(ctx, t.db, func(u *Use) []any { return []any{&u.Game, &u.Day, &u.Rival, &u.Count} }, `
		SELECT kind, day, '', 1 FROM daily_runs WHERE member_id = $1 AND guild_id = $2 AND day >= $3
		UNION ALL SELECT kind, day, rival_id, rated_on_day FROM rivalries WHERE member_id = $1 AND guild_id = $2 AND day >= $3`,
		member, guild, day)
}

// Add adds to the count that is kept under a hash, until a given time.
func (t Limits) Add(ctx context.Context, guild ids.Guild, hash string, used int, until time.Time) error {
	return t.db.change(ctx, nil, `
		INSERT INTO used_limits (id, guild_id, used, due_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET used = used_limits.used + excluded.used`,
		hash, guild, used, instant(until))
}

// Used is the count that is kept under a hash, or 0.
func (t Limits) Used(ctx context.Context, hash string) (used int, err error) {
	err = t.db.queryRow(ctx, "SELECT used FROM used_limits WHERE id = ?", hash).Scan(&used)
	return used, optional(err)
}

// Drop deletes a count that has come due.
func (t Limits) Drop(ctx context.Context, hash string) error {
	return t.db.change(ctx, nil, "DELETE FROM used_limits WHERE id = ?", hash)
}
