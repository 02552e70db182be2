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

// CountLive counts the games and challenges that have not finished. Unlike
// other queries it gives up when ctx ends, because a health check waits for it.
func (s *Store) CountLive(ctx context.Context) (live int, err error) {
	rows, err := s.Reader().run.QueryContext(ctx, "SELECT count(DISTINCT match_id) FROM seats") //nolint:rowserrcheck,sqlclosecheck // Scan does both.
	err = row{rows, err}.Scan(&live)
	return live, err
}
