package gateway

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A heart shows Discord that we are alive, and finds out when Discord is not.
type heart struct {
	socket      *websocket.Conn
	sequence    *atomic.Int64
	awaitingAck atomic.Bool
	requests    chan struct{}
}

// run beats until ctx ends or one beat is still unanswered when the next is due.
func (h *heart) run(ctx context.Context, interval time.Duration) error {
	due := time.NewTimer(between(0, interval))
	defer due.Stop()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-h.requests:
		case <-due.C:
			if h.awaitingAck.Swap(true) {
				return errNoAck
			}
			due.Reset(interval)
		}
		var last *int64 // null before the first event
		if sequence := h.sequence.Load(); sequence > 0 {
			last = &sequence
		}
		// A failed write ends nothing. The reader may be about to learn the close
		// code that explains it, and otherwise the missing ack will tell.
		_ = send(h.socket, opHeartbeat, last)
	}
}

// beatNow asks for an extra beat, as Discord sometimes does.
func (h *heart) beatNow() {
	select {
	case h.requests <- struct{}{}:
	default:
	}
}
