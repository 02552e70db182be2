package bot

import (
	"context"
	"sync"

	"github.com/clubcade/clubcade/internal/store"
)

// maxStudioQueue keeps the wait for the studio to a minute or so.
const maxStudioQueue = 16

// studio runs the commands that take seconds of work, one at a time and one for
// each member, so that they cannot crowd out clicks.
type studio struct {
	desk chan struct{}

	mu     sync.Mutex
	queued map[store.MemberID]bool
}

func newStudio() *studio {
	return &studio{desk: make(chan struct{}, 1), queued: map[store.MemberID]bool{}}
}

// queue wraps a slow handler.
func (s *studio) queue(run handler) handler {
	return func(ctx context.Context, req *request) (reply, error) {
		if !s.join(req.caller()) {
			return reply{}, errBusy
		}
		defer s.leave(req.caller())
		select {
		case s.desk <- struct{}{}:
			defer func() { <-s.desk }()
			return run(ctx, req)
		case <-ctx.Done():
			return reply{}, ctx.Err()
		}
	}
}

func (s *studio) join(member store.MemberID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.queued[member] || len(s.queued) >= maxStudioQueue {
		return false
	}
	s.queued[member] = true
	return true
}

func (s *studio) leave(member store.MemberID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.queued, member)
}
