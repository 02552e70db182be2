package store

import (
	"context"
	"errors"
	"time"
)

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
