package store

import (
	"context"
	"time"
)

// Observe has each write timed, its wait for a connection included. Call it
// before the store is used.
func (s *Store) Observe(observe func(time.Duration)) { s.observe = observe }

func (s *Store) timeSince(start time.Time) {
	if s.observe != nil {
		s.observe(time.Since(start))
	}
}

// CountLive counts the games and challenges that have not finished.
func (s *Store) CountLive(ctx context.Context) (live int, err error) {
	err = s.Reader().queryRow(ctx, "SELECT count(DISTINCT match_id) FROM seats").Scan(&live)
	return live, err
}
