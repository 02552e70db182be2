package gateway

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// extraBeatGap keeps the beats that probes ask for to half of the 120 frames
// that Discord allows in a minute.
const extraBeatGap = time.Second

// A heart shows Discord that we are alive, and finds out when Discord is not.
type heart struct {
	socket      *websocket.Conn
	sequence    *atomic.Int64
	awaitingAck atomic.Bool
	demanded    chan struct{} // Discord wants a beat now
	wanted      chan struct{} // a probe wants one soon

	mu sync.Mutex
	// An ack does not name its beat, but they come in order. So each beat has a
	// channel, which is closed by the ack that finds it first in line.
	unanswered []chan struct{}
	next       chan struct{} // for the beat that is not sent yet; nil if no one waits for it
}

func newHeart(socket *websocket.Conn, sequence *atomic.Int64) *heart {
	return &heart{socket: socket, sequence: sequence, demanded: make(chan struct{}, 1), wanted: make(chan struct{}, 1)}
}

// run beats until ctx ends or one beat is still unanswered when the next is due.
func (h *heart) run(ctx context.Context, interval time.Duration) error {
	due := time.NewTimer(between(0, interval))
	defer due.Stop()
	wanted := h.wanted // nil while it is too soon for another extra beat
	var rested <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-h.demanded:
			h.beat()
		case <-wanted:
			h.beat()
			wanted, rested = nil, time.After(extraBeatGap)
		case <-rested:
			wanted = h.wanted
		case <-due.C:
			if h.awaitingAck.Swap(true) {
				return errNoAck
			}
			due.Reset(interval)
			h.beat()
		}
	}
}

func (h *heart) beat() {
	h.mu.Lock()
	h.unanswered, h.next = append(h.unanswered, h.next), nil
	h.mu.Unlock()

	var last *int64 // null before the first event
	if sequence := h.sequence.Load(); sequence > 0 {
		last = &sequence
	}
	// A failed write ends nothing. The reader may be about to learn the close
	// code that explains it, and otherwise the missing ack will tell.
	_ = send(h.socket, opHeartbeat, last)
}

// noteAck counts the oldest unanswered beat as answered.
func (h *heart) noteAck() {
	h.awaitingAck.Store(false)
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.unanswered) == 0 {
		return
	}
	if answered := h.unanswered[0]; answered != nil {
		close(answered)
	}
	h.unanswered = h.unanswered[1:]
}

// beatNow sends an extra beat at once, as Discord sometimes demands.
func (h *heart) beatNow() { signal(h.demanded) }

// beatSoon returns a channel that is closed when a beat that is yet to be sent
// has been answered.
func (h *heart) beatSoon() <-chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.next == nil {
		h.next = make(chan struct{})
		signal(h.wanted)
	}
	return h.next
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
