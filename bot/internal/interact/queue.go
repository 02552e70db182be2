package interact

import (
	"context"
	"sync"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

const (
	// maxQueued keeps the wait for a turn to a minute or so.
	maxQueued = 16
	// maxQueuedByGuild leaves places for other servers.
	maxQueuedByGuild = 12
)

// Queue runs the commands that take seconds of work, one at a time and one for
// each member, so that they cannot crowd out clicks.
type Queue struct {
	running chan struct{}

	mu     sync.Mutex
	queued map[ids.Member]ids.Guild
}

// NewQueue returns an empty queue.
func NewQueue() *Queue {
	return &Queue{running: make(chan struct{}, 1), queued: map[ids.Member]ids.Guild{}}
}

// Slow wraps a slow handler. Its member keeps their place until the reply's
// last part has been sent.
func (q *Queue) Slow(run Handler) Handler {
	return func(ctx context.Context, req *Request) (reply Reply, err error) {
		if !q.join(req.Caller(), req.Guild) {
			return Reply{}, errBusy
		}
		req.expectSlowWork()
		defer func() {
			more := reply.More
			if err != nil || more == nil {
				q.leave(req.Caller())
				return
			}
			reply.More = func(yield func(rest.Message) bool) {
				defer q.leave(req.Caller())
				more(yield)
			}
		}()
		select {
		case q.running <- struct{}{}:
			defer func() { <-q.running }()
			return run(ctx, req)
		case <-ctx.Done():
			return Reply{}, ctx.Err()
		}
	}
}

func (q *Queue) join(member ids.Member, guild ids.Guild) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	fromGuild := 0
	for _, other := range q.queued {
		if other == guild {
			fromGuild++
		}
	}
	if _, queued := q.queued[member]; queued || len(q.queued) >= maxQueued || fromGuild >= maxQueuedByGuild {
		return false
	}
	q.queued[member] = guild
	return true
}

func (q *Queue) leave(member ids.Member) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.queued, member)
}
