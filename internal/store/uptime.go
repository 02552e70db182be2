package store

import (
	"context"
	"errors"
	"strings"
	"time"
)

// Uptime is since when some replica has been taking a shard's clicks, and when one last was.
type Uptime struct {
	Shard         int
	Since, SeenAt time.Time
}

func (u *Uptime) fields() []any { return []any{&u.Shard, (*instant)(&u.Since), (*instant)(&u.SeenAt)} }

// Pulse notes that a replica is taking the clicks of one or more shards of count,
// and returns the uptime of every shard that has one. A gap longer than maxGap
// starts an uptime again. Give the shards in order, or two replicas could deadlock.
func (s *Store) Pulse(ctx context.Context, shards []int, count int, now time.Time, maxGap time.Duration) ([]Uptime, error) {
	var args []any
	for _, shard := range shards {
		args = append(args, count, shard, instant(now), instant(now))
	}
	ours, err := changeReturning(ctx, s, (*Uptime).fields, `
		INSERT INTO uptime (shards, shard, since, seen_at) VALUES`+strings.Repeat(", (?, ?, ?, ?)", len(shards))[1:]+`
		ON CONFLICT (shards, shard) DO UPDATE SET
			since = CASE WHEN uptime.seen_at < ? THEN excluded.since ELSE uptime.since END,
			seen_at = excluded.seen_at
		RETURNING shard, since, seen_at`,
		append(args, instant(now.Add(-maxGap)))...)
	if err != nil || len(ours) == count {
		return ours, err
	}
	return queryAll(ctx, s, (*Uptime).fields, "SELECT shard, since, seen_at FROM uptime WHERE shards = ?", count)
}

// ClaimIdentify takes a bucket's turn to start a gateway session, if it is free, until leaseEnd.
func (s *Store) ClaimIdentify(ctx context.Context, bucket int, now, leaseEnd time.Time) (claimed bool, err error) {
	err = s.change(ctx, ErrConflict, `
		INSERT INTO identify_turns (bucket, free_at) VALUES (?, ?)
		ON CONFLICT (bucket) DO UPDATE SET free_at = excluded.free_at WHERE identify_turns.free_at < ?`,
		bucket, instant(leaseEnd), instant(now))
	if errors.Is(err, ErrConflict) {
		return false, nil
	}
	return err == nil, err
}

// FreeIdentify ends the turn that was claimed until leaseEnd at another time.
func (s *Store) FreeIdentify(ctx context.Context, bucket int, leaseEnd, at time.Time) error {
	return s.change(ctx, nil, "UPDATE identify_turns SET free_at = ? WHERE bucket = ? AND free_at = ?",
		instant(at), bucket, instant(leaseEnd))
}
