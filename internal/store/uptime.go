package store

import (
	"context"
	"time"
)

// Pulse notes that a replica is taking clicks, and returns since when one has
// been, with no gap longer than maxGap.
func (s *Store) Pulse(ctx context.Context, now time.Time, maxGap time.Duration) (time.Time, error) {
	var since instant
	err := s.queryRow(ctx, `
		INSERT INTO uptime (id, since, seen_at) VALUES (1, ?, ?)
		ON CONFLICT (id) DO UPDATE SET
			since = CASE WHEN uptime.seen_at < ? THEN excluded.since ELSE uptime.since END,
			seen_at = excluded.seen_at
		RETURNING since`,
		instant(now), instant(now), instant(now.Add(-maxGap))).Scan(&since)
	return time.Time(since), err
}
