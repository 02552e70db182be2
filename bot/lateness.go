package bot

import (
	"context"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/session"
)

// clockDrift is how far the host's clock may wander from Discord's: one part in this many.
const clockDrift = 2000

// lateness tells how long each click took to arrive. The host's clock may be
// wrong, so it goes by the quickest click so far, and not by the time of day.
type lateness struct {
	mu sync.Mutex
	// quickest arrived at this time, and had been sent at that time by Discord's clock.
	arrived time.Time
	sent    time.Duration
}

func (l *lateness) of(req *request) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	sent, elapsed := session.SentAt(req.ID), req.received.Sub(l.arrived)
	late := elapsed - elapsed/clockDrift - (sent - l.sent)
	if l.arrived.IsZero() || late <= 0 {
		l.arrived, l.sent = req.received, sent
		return 0
	}
	return late
}

// makeUpFor takes a click that Discord has failed already. Its member was told
// so, and it is not played, but it must not cost them their turn.
func (b *bot) makeUpFor(ctx context.Context, req *request) {
	b.log.Warn("a click came too late to be played", "interaction", req.ID)
	if !req.mayBeMove() {
		return
	}
	if err := b.sessions.Missed(ctx, req.click()); err != nil {
		b.log.Error("a late click could not be made up for", "interaction", req.ID, "error", err)
	}
}
