package sandbox

import (
	"context"
	"errors"
)

// ErrClosed ends a wait on a server that has been closed.
var ErrClosed = errors.New("the sandbox is closed")

// Change is a message that was sent, edited or deleted.
type Change struct {
	Message Message
	Deleted bool
}

// nextChange returns a channel that is closed at the next change of any kind.
func (s *Server) nextChange() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

// Await blocks until done reports true, asking again after every change.
// done may call the server's methods.
func (s *Server) Await(ctx context.Context, done func() bool) error {
	for {
		changed := s.nextChange()
		if done() {
			return nil
		}
		select {
		case <-changed:
		case <-s.lifetime.Done():
			return ErrClosed
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Subscribe delivers every change to a message until cancel is called. The
// channel of a subscriber who falls more than backlog changes behind is closed.
func (s *Server) Subscribe(backlog int) (changes <-chan Change, cancel func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	subscriber := make(chan Change, backlog)
	s.subscribers[subscriber] = struct{}{}
	if s.isClosed() {
		s.unsubscribe(subscriber)
	}
	return subscriber, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unsubscribe(subscriber)
	}
}

func (s *Server) unsubscribe(subscriber chan Change) {
	if _, ok := s.subscribers[subscriber]; ok {
		delete(s.subscribers, subscriber)
		close(subscriber)
	}
}

func (s *Server) publish(change Change) {
	for subscriber := range s.subscribers {
		select {
		case subscriber <- change:
		default:
			s.unsubscribe(subscriber)
		}
	}
}

// unlockAndWake ends a critical section that may have changed something.
func (s *Server) unlockAndWake() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.mu.Unlock()
}
