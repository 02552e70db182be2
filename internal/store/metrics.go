package store

import "time"

// Observe has each write timed, its wait for a connection included. Call it
// before the store is used.
func (s *Store) Observe(observe func(time.Duration)) { s.observe = observe }

func (s *Store) timeSince(start time.Time) {
	if s.observe != nil {
		s.observe(time.Since(start))
	}
}
