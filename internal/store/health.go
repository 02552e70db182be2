package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// testWriteEvery keeps a flood of health checks from becoming a flood of writes.
	testWriteEvery    = time.Second
	testWritePatience = 1500 * time.Millisecond
)

var errWritesAreSlow = errors.New("a write is taking too long")

// failure marks an error as the database's own, such as a full disk, and not a
// refusal by the code that uses it.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func asFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// writeHealth remembers how the latest writes went.
type writeHealth struct {
	mu       sync.Mutex
	failedAt time.Time
	// test is the latest test write, which began at testedAt.
	test     *testWrite
	testedAt time.Time
}

type testWrite struct {
	done chan struct{}
	err  error
}

// note takes the outcome of a write, and returns it.
func (h *writeHealth) note(err error) error {
	if errors.As(err, new(failure)) {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.failedAt, h.testedAt = time.Now(), time.Time{}
	}
	return err
}

// LastWriteFailure is when the database last failed a write, or zero.
func (s *Store) LastWriteFailure() time.Time {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	return s.health.failedAt
}

// WriteFault says why a move could not be stored now, or is nil if it could.
// It finds out by writing, because a full disk can still be read.
func (s *Store) WriteFault() error {
	test := s.latestTestWrite()
	select {
	case <-test.done:
		return test.err
	case <-time.After(testWritePatience):
		return errWritesAreSlow
	}
}

func (s *Store) latestTestWrite() *testWrite {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.test != nil && (h.test.running() || time.Since(h.testedAt) < testWriteEvery) {
		return h.test
	}
	test := &testWrite{done: make(chan struct{})}
	h.test, h.testedAt = test, time.Now()
	go func() {
		defer close(test.done)
		// No bot has 0 shards, so this row stands for none.
		test.err = s.change(context.Background(), nil, `
			INSERT INTO uptime (shards, shard, since, seen_at) VALUES (0, 0, 0, 0)
			ON CONFLICT (shards, shard) DO UPDATE SET seen_at = uptime.seen_at + 1`)
	}()
	return test
}

func (t *testWrite) running() bool {
	select {
	case <-t.done:
		return false
	default:
		return true
	}
}
