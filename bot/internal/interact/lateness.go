package interact

import (
	"context"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// clockDrift is how far the host's clock may wander from Discord's: one part in this many.
const clockDrift = 2000

// lateness tells how long each click took to arrive. The host's clock may be
// wrong, so it goes by the quickest click so far, and not by the time of day.
type lateness struct {
	mu sync.Mutex
	// When the quickest click arrived by our clock, and when it was sent by Discord's.
	arrived time.Time
	sent    time.Duration
}

func (l *lateness) of(req *Request) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	sent, elapsed := ids.Interaction(req.ID).SentAt(), req.received.Sub(l.arrived)
	late := elapsed - elapsed/clockDrift - (sent - l.sent)
	if l.arrived.IsZero() || late <= 0 {
		l.arrived, l.sent = req.received, sent
		return 0
	}
	return late
}

// makeUpFor takes a click that Discord has failed already. Its member was told
// so, and it is not played, but it must not cost them their turn.
func makeUpFor(ctx context.Context, req *Request, route Route) {
	req.log.Warn("a click came too late to be played", "interaction", req.ID)
	if route.missed == nil {
		return
	}
	if err := route.missed(ctx, req); err != nil {
		req.log.Error("a late click could not be made up for", "interaction", req.ID, "error", err)
	}
}
