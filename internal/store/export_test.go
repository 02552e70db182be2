package store

import (
	"context"
	"database/sql"
)

// ConnectPostgres lets a test choose a short patience.
var ConnectPostgres = connectPostgres

// Run runs any statement, in the way that the store runs its own.
func (s *Store) Run(ctx context.Context, statement string) error {
	return s.change(ctx, nil, statement)
}

// Between runs work where a rebuild of the file would run, while writes wait.
func (s *Store) Between(work func()) error {
	return s.writer.between(func(*sql.Conn) error { work(); return nil })
}

// SetFreeSpace stands in for the disk's own answer.
func (d *DailyBackups) SetFreeSpace(bytes uint64) {
	d.freeSpace = func(string) (uint64, bool) { return bytes, true }
}

// FindResults is the query behind [Results.Find].
var FindResults = findResults
