package store

import (
	"context"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/internal/match"
)

// UnusedLobbyLife is how long a challenge or a lobby that never became a game is kept.
const UnusedLobbyLife = 7 * 24 * time.Hour

// purgeStep is how many rows are looked at, and at most changed, by one statement.
const purgeStep = 100

// A purge deletes or blanks the rows of a table that have been of no use for some time.
type purge struct {
	table string
	// stale picks the rows. In it, $1 is the time of age ago.
	stale string
	age   time.Duration
	// change is a statement without its WHERE.
	change string
}

// A match or a tournament is left alone until it is over and has nothing more to paint.
var purges = []purge{
	{
		table: "matches", age: UnusedLobbyLife,
		stale:  fmt.Sprintf("ending IN ('%s', '%s', '%s') AND due_at = 0 AND created_at <= $1", match.Declined, match.Withdrawn, match.Expired),
		change: "DELETE FROM matches",
	},
	{
		table:  "matches",
		stale:  "ending <> '' AND due_at = 0 AND token || ping_token <> '' AND token_expiry <= $1 AND ping_token_expiry <= $1",
		change: "UPDATE matches SET token = '', ping_token = ''",
	},
	{
		table:  "tournaments",
		stale:  "NOT live AND due_at = 0 AND token || order_token <> '' AND token_expiry <= $1 AND order_token_expiry <= $1",
		change: "UPDATE tournaments SET token = '', order_token = ''",
	},
	{
		table:  "announcements",
		stale:  "token <> '' AND token_expiry <= $1",
		change: "UPDATE announcements SET token = ''",
	},
}

// Purge removes expired interaction tokens, and old lobbies that never became games.
// It walks the tables, since an index would be paid for by every move. What a
// crash leaves undone, the next call does.
func (s *Store) Purge(ctx context.Context, now time.Time) error {
	for _, p := range purges {
		if err := s.walk(ctx, p, instant(now.Add(-p.age))); err != nil {
			return fmt.Errorf("purging %s: %w", p.table, err)
		}
	}
	return nil
}

// walk looks through the reader, so only a step that has something to change makes a move wait.
func (s *Store) walk(ctx context.Context, p purge, cutoff instant) error {
	look := "SELECT coalesce(max(id), ''), coalesce(sum(stale), 0) FROM (SELECT id, CASE WHEN " + p.stale + " THEN 1 ELSE 0 END AS stale FROM " +
		p.table + fmt.Sprintf(" WHERE id > $2 ORDER BY id LIMIT %d) AS step", purgeStep)
	change := p.change + " WHERE id IN (SELECT id FROM " + p.table + " WHERE " + p.stale + " AND id > $2 AND id <= $3" + s.skippingHeldRows() + ")"
	for after := ""; ctx.Err() == nil; {
		var last string
		var stale int
		start := time.Now()
		if err := s.Reader().queryRow(ctx, look, cutoff, after).Scan(&last, &stale); err != nil || last == "" {
			return err
		}
		if stale > 0 {
			if err := s.change(ctx, nil, change, cutoff, after, last); err != nil {
				return err
			}
		}
		after = last
		select {
		case <-time.After(3 * time.Since(start)): // Games get three quarters of the time.
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
