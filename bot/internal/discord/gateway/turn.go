package gateway

import (
	"context"
	"fmt"
	"log/slog"
	"time"
)

const (
	// identifyGap is how long Discord wants between two identifies in one bucket.
	identifyGap = 5 * time.Second
	// turnLease frees a bucket whose holder died, or is kept waiting for READY. It
	// covers a dial and the wait for Hello.
	turnLease = 2*handshakeTimeout + identifyGap
	turnPoll  = 250 * time.Millisecond
)

// Turns keeps whose turn it is to identify, for all of a bot's processes.
type Turns interface {
	ClaimIdentify(ctx context.Context, bucket int, now, leaseEnd time.Time) (claimed bool, err error)
	FreeIdentify(ctx context.Context, bucket int, leaseEnd, at time.Time) error
}

// A turn is a shard's hold on its bucket, from before it dials until Discord
// answers. The gap is counted from that answer, so no delay on the way can bring
// two identifies too close together. A nil turn never waits.
type turn struct {
	turns    Turns
	bucket   int
	log      *slog.Logger
	leaseEnd time.Time // zero unless the turn is held
}

// await returns once the turn is held.
func (t *turn) await(ctx context.Context) error {
	for t != nil && t.leaseEnd.IsZero() {
		leaseEnd := time.Now().Add(turnLease)
		claimed, err := t.turns.ClaimIdentify(ctx, t.bucket, time.Now(), leaseEnd)
		if err != nil {
			return fmt.Errorf("no turn to identify could be claimed: %w", err)
		}
		if claimed {
			t.leaseEnd = leaseEnd
			break
		}
		select {
		case <-time.After(turnPoll):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// end passes the turn on, if it is held.
func (t *turn) end(ctx context.Context) {
	if t == nil || t.leaseEnd.IsZero() {
		return
	}
	if err := t.turns.FreeIdentify(context.WithoutCancel(ctx), t.bucket, t.leaseEnd, time.Now().Add(identifyGap)); err != nil {
		t.log.Warn("the next shard to identify has to wait for this one's lease", "error", err)
	}
	t.leaseEnd = time.Time{}
}
