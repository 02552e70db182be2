package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"iter"
	"sync"
)

// A runner is a pool, a connection or a transaction.
type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// preparing has SQLite parse each statement once, since parsing costs more than
// running. PostgreSQL's driver sees to that itself.
type preparing struct {
	prepare    func(ctx context.Context, query string) (*sql.Stmt, error)
	statements sync.Map
}

func (p *preparing) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	if known, raced := p.statements.LoadOrStore(query, statement); raced {
		return known.(*sql.Stmt), statement.Close()
	}
	return statement, nil
}

func (p *preparing) close() (err error) {
	for _, statement := range p.statements.Range {
		err = errors.Join(err, statement.(*sql.Stmt).Close())
	}
	return err
}

func (p *preparing) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(ctx, args...)
}

func (p *preparing) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

// uninterrupted spares a statement the goroutines that would watch ctx, which
// cost more than the statement does.
func uninterrupted(ctx context.Context) context.Context { return context.WithoutCancel(ctx) }

var errReadOnly = errors.New("the reader cannot write")

// modify refuses a write on the reader, whose connections PostgreSQL holds to reading only in a transaction.
func (s *Store) modify(work func(*Store) error) error {
	if s.readOnly {
		return errReadOnly
	}
	return s.writing(work)
}

// change runs a statement, and returns unchanged if it touched no row.
func (s *Store) change(ctx context.Context, unchanged error, query string, args ...any) error {
	rows, err := s.changeSome(ctx, query, args...)
	if err == nil && rows == 0 {
		return unchanged
	}
	return err
}

// changeSome runs a statement, and counts the rows that it touched.
func (s *Store) changeSome(ctx context.Context, query string, args ...any) (int, error) {
	var rows int64
	err := s.modify(func(s *Store) error {
		result, err := s.run.ExecContext(uninterrupted(ctx), s.inDialect(query), args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return int(rows), err
}

// changeReturning runs a statement that ends in RETURNING.
func changeReturning[T any](ctx context.Context, s *Store, into func(*T) []any, query string, args ...any) ([]T, error) {
	var values []T
	err := s.modify(func(s *Store) (err error) {
		values, err = queryAll(ctx, s, into, query, args...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return values, nil
}

// A row is the first that a query found, or why there is none.
type row struct {
	rows *sql.Rows
	err  error
}

func (r row) Scan(fields ...any) error {
	if r.err != nil {
		return r.err
	}
	defer r.rows.Close()
	if !r.rows.Next() {
		return cmp.Or(r.rows.Err(), sql.ErrNoRows)
	}
	return cmp.Or(r.rows.Scan(fields...), r.rows.Close())
}

func (s *Store) queryRow(ctx context.Context, query string, args ...any) row {
	rows, err := s.run.QueryContext(uninterrupted(ctx), s.inDialect(query), args...) //nolint:rowserrcheck,sqlclosecheck // Scan does both.
	return row{rows, err}
}

// queryRows yields every row, scanned into the fields that into names. It holds
// a connection until the loop ends.
func queryRows[T any](ctx context.Context, s *Store, into func(*T) []any, query string, args ...any) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var value T
		rows, err := s.run.QueryContext(uninterrupted(ctx), s.inDialect(query), args...)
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
	return queryAll(ctx, s, only[T], query, args...)
}

func only[T any](value *T) []any { return []any{value} }

// optional forgives a row's absence, which leaves the fields as they were.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}
