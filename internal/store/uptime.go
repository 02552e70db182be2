package store

import (
	"context"
	"strings"
	"time"
)

// Uptime is since when some replica has been taking a shard's clicks.
type Uptime struct {
	Shard int
	Since time.Time
}

func (u *Uptime) fields() []any { return []any{&u.Shard, (*instant)(&u.Since)} }

// Replicas is the tables that keep several processes in step.
type Replicas struct{ db *Store }

// Replicas returns them.
func (s *Store) Replicas() Replicas { return Replicas{s} }

// ReportUptime notes that a replica is taking the clicks of some shards, and returns
// their uptimes. An uptime starts again after a gap longer than maxGap, and from
// failedAt, the last time at which this replica could not take a click.
func (t Replicas) ReportUptime(ctx context.Context, shards Shards, now time.Time, maxGap time.Duration, failedAt time.Time) ([]Uptime, error) {
	var args []any
	for _, shard := range shards.IDs {
		args = append(args, shards.Count, shard, instant(now), instant(now))
	}
	return changeReturning(ctx, t.db, (*Uptime).fields, `
		INSERT INTO uptime (shards, shard, since, seen_at) VALUES`+strings.Repeat(", (?, ?, ?, ?)", len(shards.IDs))[1:]+`
		ON CONFLICT (shards, shard) DO UPDATE SET
			since = CASE WHEN uptime.seen_at < ? THEN excluded.since WHEN uptime.since < ? THEN ? ELSE uptime.since END,
			seen_at = excluded.seen_at
		RETURNING shard, since`,
		append(args, instant(now.Add(-maxGap)), instant(failedAt), instant(failedAt))...)
}
