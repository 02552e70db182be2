// Package store keeps matches and their results in SQLite or PostgreSQL. It holds all of the program's SQL.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"iter"
	"sync"
	"time"
)

// Store is the database, or one transaction on it.
type Store struct {
	db *sql.DB
	// prepared maps a statement's text to its *sql.Stmt: parsing costs more than running.
	prepared *sync.Map
	// tx is nil outside a transaction.
	tx *sql.Tx
	// unprepared holds the statements that tx was the first to run.
	unprepared []string
	// reader is nil in a transaction, and in the reader itself.
	reader *Store
	// observe is nil in a transaction, which is timed whole.
	observe func(time.Duration)
	// postgres is false for SQLite.
	postgres bool
	// readOnly is true in the reader and its transactions.
	readOnly bool
}

// Reader returns a read-only view on connections of its own, so that a long
// report never holds up a game. Inside a transaction it returns that transaction.
func (s *Store) Reader() *Store { return cmp.Or(s.reader, s) }

// Shared is true if other processes may be using the database at the same time.
func (s *Store) Shared() bool { return s.postgres }

// Close closes the database.
func (s *Store) Close() error {
	var err error
	if s.reader != nil {
		err = s.reader.Close() // First, because only the writer can fold the log into the file.
	}
	return errors.Join(err, s.db.Close())
}

// Transact commits all that work does to tx, or none of it. Inside a
// transaction it joins that one. Write transactions run one at a time, over all
// processes, and one on the Reader sees a single instant. If the database fails
// a statement, work must give up: PostgreSQL takes no more after that.
func (s *Store) Transact(ctx context.Context, work func(tx *Store) error) error {
	if s.tx != nil {
		return work(s)
	}
	defer s.timeSince(time.Now())
	tx, err := s.db.BeginTx(uninterrupted(ctx), nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It has nothing to undo after a commit.
	if err := s.takeTurn(ctx, tx); err != nil {
		return err
	}
	inner := &Store{db: s.db, prepared: s.prepared, tx: tx, postgres: s.postgres, readOnly: s.readOnly}
	if err := work(inner); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	for _, query := range inner.unprepared {
		_, _ = s.prepare(ctx, query) // A failure shows at its next use.
	}
	return nil
}

// uninterrupted spares a statement the goroutines that would watch ctx, which
// cost more than the statement does.
func uninterrupted(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

func (s *Store) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	cached, ok := s.prepared.Load(query)
	switch {
	case ok && s.tx != nil:
		return s.tx.StmtContext(ctx, cached.(*sql.Stmt)), nil
	case ok:
		return cached.(*sql.Stmt), nil
	case s.tx != nil:
		// Ours may be the pool's only connection, so preparing on the pool has to wait.
		s.unprepared = append(s.unprepared, query)
		return s.tx.PrepareContext(ctx, s.inDialect(query))
	}
	statement, err := s.db.PrepareContext(ctx, s.inDialect(query))
	if err != nil {
		return nil, err
	}
	if cached, raced := s.prepared.LoadOrStore(query, statement); raced {
		return cached.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

// change runs a statement, and returns unchanged if it touched no row.
func (s *Store) change(ctx context.Context, unchanged error, query string, args ...any) error {
	defer s.timeSince(time.Now())
	statement, err := s.prepare(ctx, query)
	if err != nil {
		return err
	}
	result, err := statement.ExecContext(uninterrupted(ctx), args...)
	if err != nil {
		return err
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return unchanged
	}
	return err
}

type scanner interface{ Scan(dest ...any) error }

type failedRow struct{ err error }

func (r failedRow) Scan(...any) error { return r.err }

func (s *Store) queryRow(ctx context.Context, query string, args ...any) scanner {
	statement, err := s.prepare(ctx, query)
	if err != nil {
		return failedRow{err}
	}
	return statement.QueryRowContext(uninterrupted(ctx), args...)
}

// queryRows yields every row, scanned into the fields that into names. It holds
// a connection until the loop ends.
func queryRows[T any](ctx context.Context, s *Store, into func(*T) []any, query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var value T
		statement, err := s.prepare(ctx, query)
		if err != nil {
			yield(value, err)
			return
		}
		rows, err := statement.QueryContext(uninterrupted(ctx), args...)
		if err != nil {
			yield(value, err)
			return
		}
		defer rows.Close()
		for targets := into(&value); rows.Next(); {
			if err := rows.Scan(targets...); !yield(value, err) || err != nil {
				return
			}
		}
		if err := errors.Join(rows.Err(), rows.Close()); err != nil {
			yield(value, err)
		}
	}
}

// queryAll is queryRows for a result that is small enough to keep.
func queryAll[T any](ctx context.Context, s *Store, into func(*T) []any, query string, args ...any) ([]T, error) {
	var values []T
	for value, err := range queryRows(ctx, s, into, query, args...) {
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// queryColumn returns the one column of every row.
func queryColumn[T ~string | ~int](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	return queryAll(ctx, s, func(value *T) []any { return []any{value} }, query, args...)
}

// optional forgives a row's absence, which leaves the fields as they were.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}
