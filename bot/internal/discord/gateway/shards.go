package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Shards says which of the Count sessions, between which Discord divides the
// servers, one process runs.
type Shards struct {
	IDs   []int // in order
	Count int
	// MaxConcurrency is the number of buckets, each of which may identify once in 5 s.
	MaxConcurrency int
	Turns          Turns
	// These take the place of Config's. Shards call them at the same time.
	OnConnection func(id int, up bool)
	OnNewSession func(id int) // optional
	// Probe, if set, can be asked about these shards.
	Probe *Probe
}

// RunShards is Run for each of the shards. They start in order, as Discord
// asks, and then heal apart. An error that ends one ends them all.
func RunShards(ctx context.Context, config Config, shards Shards) error {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.probe = shards.Probe
	var oneAtATime sync.Mutex
	take := config.OnInteraction
	config.OnInteraction = func(raw json.RawMessage) {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		take(raw)
	}

	running, ctx := errgroup.WithContext(ctx)
	for _, id := range shards.IDs {
		c := config
		c.OnConnection = func(up bool) { shards.OnConnection(id, up) }
		if shards.OnNewSession != nil {
			c.OnNewSession = func() { shards.OnNewSession(id) }
		}
		if shards.Count > 1 {
			c.Log = c.Log.With("shard", id)
			c.shard = &[2]int{id, shards.Count}
			c.turn = &turn{turns: shards.Turns, bucket: id % max(shards.MaxConcurrency, 1), log: c.Log}
		}
		_ = c.turn.await(ctx) // If this fails, Run tries again and says why.
		if ctx.Err() != nil {
			c.turn.end(ctx)
			break
		}
		running.Go(func() error { return Run(ctx, c) })
	}
	return running.Wait()
}
