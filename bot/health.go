package bot

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

const healthTimeout = 2 * time.Second

// serveHealth says whether a click would be played now. Anyone may ask, so the
// database's own words go only to the log.
func (b *bot) serveHealth(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), healthTimeout)
	defer cancel()
	online, shards := b.shardsOnline.Load(), b.shards.Load()
	switch _, err := b.store.CountLive(ctx); {
	case err != nil:
		b.log.Warn("the health check could not read the database", "error", err)
		http.Error(w, "the database cannot be reached", http.StatusServiceUnavailable)
	case online == 0:
		http.Error(w, "the gateway is not connected", http.StatusServiceUnavailable)
	case online < shards:
		http.Error(w, fmt.Sprintf("only %d of %d shards are connected", online, shards), http.StatusServiceUnavailable)
	default:
		fmt.Fprintln(w, "ok")
	}
}
