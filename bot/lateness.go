package bot

import (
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
