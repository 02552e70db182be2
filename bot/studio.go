package bot

import (
	"context"
	"sync"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

const (
	// maxStudioQueue keeps the wait for the studio to a minute or so.
	maxStudioQueue = 16
	// maxStudioQueueByGuild leaves places for other servers.
	maxStudioQueueByGuild = 12
)

// studio runs the commands that take seconds of work, one at a time and one for
// each member, so that they cannot crowd out clicks.
type studio struct {
	desk chan struct{}

	mu     sync.Mutex
	queued map[ids.Member]ids.Guild
}

func newStudio() *studio {
	return &studio{desk: make(chan struct{}, 1), queued: map[ids.Member]ids.Guild{}}
}

// queue wraps a slow handler. Its member keeps their place until the reply's
// last part has been sent.
func (s *studio) queue(run handler) handler {
	return func(ctx context.Context, req *request) (response reply, err error) {
		if !s.join(req.caller(), req.Guild) {
			return reply{}, errBusy
		}
		req.expectSlowWork()
		defer func() {
			more := response.more
			if err != nil || more == nil {
				s.leave(req.caller())
				return
			}
			response.more = func(yield func(rest.Message) bool) {
				defer s.leave(req.caller())
				more(yield)
			}
		}()
		select {
		case s.desk <- struct{}{}:
			defer func() { <-s.desk }()
			return run(ctx, req)
		case <-ctx.Done():
			return reply{}, ctx.Err()
		}
	}
}

func (s *studio) join(member ids.Member, guild ids.Guild) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	fromGuild := 0
	for _, other := range s.queued {
		if other == guild {
			fromGuild++
		}
	}
	if _, queued := s.queued[member]; queued || len(s.queued) >= maxStudioQueue || fromGuild >= maxStudioQueueByGuild {
		return false
	}
	s.queued[member] = guild
	return true
}

func (s *studio) leave(member ids.Member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.queued, member)
}
