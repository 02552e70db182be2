package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

const healthTimeout = 2 * time.Second

// serveHealth says whether a click would be played now, or why not.
func (b *bot) serveHealth(w http.ResponseWriter, r *http.Request) {
	// An asker who hangs up must not make it look as if Discord were down.
	ctx := context.WithoutCancel(r.Context())
	var checks errgroup.Group
	checks.Go(func() error { return b.checkDatabase(ctx) })
	checks.Go(func() error { return cmp.Or(b.monitor.Trouble(ctx), b.checkShardsOnline()) })
	if err := checks.Wait(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// checkDatabase keeps the database's own words for the log, as anyone may ask.
func (b *bot) checkDatabase(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	if _, err := b.store.Matches().CountLive(ctx); err != nil {
		b.log.Warn("the health check could not read the database", "error", err)
		return errors.New("the database cannot be reached")
	}
	if err := b.store.WriteFault(); err != nil {
		b.log.Warn("the health check could not write to the database", "error", err)
		return errors.New("the database cannot be written to")
	}
	return nil
}

func (b *bot) checkShardsOnline() error {
	switch online, shards := b.shardsOnline.Load(), b.shards.Load(); {
	case online == 0:
		return errors.New("the gateway is not connected")
	case online < shards:
		return fmt.Errorf("only %d of %d shards are connected", online, shards)
	default:
		return nil
	}
}
