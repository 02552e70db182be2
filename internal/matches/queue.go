package matches

import (
	"context"
	"sync"

	"github.com/clubcade/clubcade/internal/ids"
)

// maxQueuedMoves bounds the matches in one queue. The rest come due again.
const maxQueuedMoves = 1024

// A moveQueue holds the computer's moves that are being worked out, or waiting
// to be. A member has one place in it, and servers take turns at its cores.
type moveQueue struct {
	cores   chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	cancels map[ids.Match]context.CancelFunc
	members map[ids.Member]bool
	servers map[ids.Guild]*serverLine
}

// A serverLine lets only as many of a server's moves ask for a core as there are cores.
type serverLine struct {
	front chan struct{}
	moves int
}

func newMoveQueue(cores int) *moveQueue {
	return &moveQueue{
		cores:   make(chan struct{}, cores),
		cancels: map[ids.Match]context.CancelFunc{},
		members: map[ids.Member]bool{},
		servers: map[ids.Guild]*serverLine{},
	}
}

// start runs think in its turn, unless the match or its member has a place already.
func (q *moveQueue) start(ctx context.Context, id ids.Match, guild ids.Guild, member ids.Member, think func(context.Context)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.cancels[id] != nil || q.members[member] || len(q.cancels) >= maxQueuedMoves {
		return
	}
	line := q.servers[guild]
	if line == nil {
		line = &serverLine{front: make(chan struct{}, cap(q.cores))}
	}
	line.moves++
	ctx, cancel := context.WithCancel(ctx)
	q.cancels[id], q.members[member], q.servers[guild] = cancel, true, line
	q.running.Go(func() {
		defer cancel()
		withSlot(ctx, line.front, func() { withSlot(ctx, q.cores, func() { think(ctx) }) })
		q.mu.Lock()
		defer q.mu.Unlock()
		delete(q.cancels, id)
		delete(q.members, member)
		if line.moves--; line.moves == 0 {
			delete(q.servers, guild)
		}
	})
}

func withSlot(ctx context.Context, slots chan struct{}, work func()) {
	select {
	case slots <- struct{}{}:
		work()
		<-slots
	case <-ctx.Done():
	}
}

func (q *moveQueue) cancel(id ids.Match) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if cancel := q.cancels[id]; cancel != nil {
		cancel()
	}
}
