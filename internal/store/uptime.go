package store

import (
	"context"
	"errors"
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

// ClaimIdentify takes a bucket's turn to start a gateway session, if it is free, until leaseEnd.
func (t Replicas) ClaimIdentify(ctx context.Context, bucket int, now, leaseEnd time.Time) (claimed bool, err error) {
	err = t.db.change(ctx, ErrConflict, `
		INSERT INTO identify_turns (bucket, free_at) VALUES (?, ?)
		ON CONFLICT (bucket) DO UPDATE SET free_at = excluded.free_at WHERE identify_turns.free_at < ?`,
		bucket, instant(leaseEnd), instant(now))
	if errors.Is(err, ErrConflict) {
		return false, nil
	}
	return err == nil, err
}

// ClaimPace takes the turn to hand out paced work, if it is free, until a given time.
// It is kept with the turns to identify, under a number that no bucket has.
func (t Replicas) ClaimPace(ctx context.Context, now, until time.Time) (claimed bool, err error) {
	return t.ClaimIdentify(ctx, -1, now.Add(time.Millisecond), until)
}

// FreeIdentify ends the turn that was claimed until leaseEnd at another time.
func (t Replicas) FreeIdentify(ctx context.Context, bucket int, leaseEnd, at time.Time) error {
	return t.db.change(ctx, nil, "UPDATE identify_turns SET free_at = ? WHERE bucket = ? AND free_at = ?",
		instant(at), bucket, instant(leaseEnd))
}
