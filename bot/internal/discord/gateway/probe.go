package gateway

import (
	"context"
	"errors"
	"sync"
	"time"
)

// probeTimeout is how long a live link may take to answer a probe.
const probeTimeout = 5 * time.Second

var errNotConnected = errors.New("the shard is not connected to the gateway")

// A Probe tells whether a shard's link is alive now. The regular heartbeat can
// take over a minute to find out. The zero value is ready for use in Shards.
type Probe struct {
	mu    sync.Mutex
	ready map[int]*connection // by shard
}

// Alive returns nil once Discord has answered a heartbeat that was sent after
// the call began. By then OnInteraction has had all that Discord sent before its
// answer. With no answer in 5 s, the connection is dropped, and then resumed.
//
// Calls at the same time share a heartbeat. The gateway's callbacks must not
// call Alive, nor wait for one who does.
func (p *Probe) Alive(ctx context.Context, shard int) error {
	p.mu.Lock()
	conn := p.ready[shard]
	p.mu.Unlock()
	if conn == nil {
		return errNotConnected
	}
	select {
	case <-conn.heart.beatSoon():
		return nil
	case <-conn.ended:
		return errNotConnected
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(probeTimeout):
		conn.end(errNoAck)
		return errNoAck
	}
}

// watch makes conn the one that is asked about its shard. A nil Probe ignores it.
func (p *Probe) watch(conn *connection) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ready == nil {
		p.ready = map[int]*connection{}
	}
	p.ready[conn.shardID()] = conn
}
