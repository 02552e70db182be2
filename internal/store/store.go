// Package store keeps matches and their results in SQLite or PostgreSQL. It holds all of the program's SQL.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/gofrs/flock"

	"github.com/clubcade/clubcade/internal/ids"
)

// Store is the database, or one transaction on it.
type Store struct {
	// run is where statements go.
	run runner
	// pool is nil in a transaction, as are the six fields after it.
	pool *sql.DB
	// writer makes SQLite's changes. The pool only reads.
	writer *writer
	// lock keeps other bots from a SQLite file.
	lock *flock.Flock
	// turns queues PostgreSQL's write transactions.
	turns *turns
	// preamble begins each of PostgreSQL's transactions.
	preamble string
	// reader is nil in the reader itself.
	reader  *Store
	observe func(time.Duration)

	health writeHealth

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
	err := s.pool.Close()
	if s.reader != nil {
		err = errors.Join(err, s.reader.Close())
	}
	if s.writer != nil {
		err = errors.Join(err, s.writer.close()) // Last, because only it can fold the log into the file.
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Unlock())
	}
	return err
}

// Transact commits all that work does to tx, or none of it. Inside a
// transaction it joins that one. A write transaction has the database to itself,
// over all processes, and one on the Reader sees a single instant. If the database
// fails a statement, work must give up: PostgreSQL takes no more after that.
func (s *Store) Transact(ctx context.Context, work func(tx *Store) error) error {
	return s.watched(work, func(work func(*Store) error) error { return s.transact(ctx, work, awaitEveryone) })
}

// TransactIn is Transact for work on one server's rows. On PostgreSQL it waits
// only for that server's other transactions.
func (s *Store) TransactIn(ctx context.Context, guild ids.Guild, work func(tx *Store) error) error {
	return s.watched(work, func(work func(*Store) error) error {
		key := lockKey(guild)
		if s.turns != nil {
			defer await(s.turns.ofGuild(key))()
		}
		return s.transact(ctx, work, awaitGuild, key)
	})
}

// watched times a transaction, and notes an error that was not the work's own.
func (s *Store) watched(work func(*Store) error, transact func(func(*Store) error) error) error {
	defer s.timeSince(time.Now())
	var own error
	err := transact(func(tx *Store) error {
		own = work(tx)
		return own
	})
	if !errors.Is(err, own) {
		err = asFailure(err)
	}
	return s.health.note(err)
}

func (s *Store) transact(ctx context.Context, work func(tx *Store) error, lock string, lockArgs ...any) error {
	if s.inTransaction() {
		return work(s)
	}
	if s.writer != nil {
		return s.writer.commit(&write{work: work})
	}
	if s.turns != nil {
		defer await(s.turns.all)()
	}
	tx, err := s.begin(uninterrupted(ctx))
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // It has nothing to undo after a commit.
	if !s.readOnly {
		if _, err := tx.ExecContext(uninterrupted(ctx), lock, lockArgs...); err != nil {
			return err
		}
	}
	if err := work(&Store{run: tx, postgres: s.postgres, readOnly: s.readOnly}); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *Store) inTransaction() bool { return s.pool == nil }

// writing runs work that writes with a single statement, and so needs no transaction.
func (s *Store) writing(work func(*Store) error) error {
	defer s.timeSince(time.Now())
	if s.writer != nil {
		return s.health.note(asFailure(s.writer.commit(&write{work: work, single: true})))
	}
	return s.health.note(asFailure(work(s)))
}
