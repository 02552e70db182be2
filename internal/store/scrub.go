package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

const (
	// These are the largest files that are quick enough to rebuild while moves wait, and while a start does.
	maxRebuiltAtOnce  = 4 << 20
	maxRebuiltAtStart = 32 << 20

	logPatience = 30 * time.Second
	logRetry    = 50 * time.Millisecond
)

// Scrub removes old copies of what has been erased. secure_delete overwrites a
// row itself, but not a copy that was left behind when its page was rearranged.
func (s *Store) Scrub(ctx context.Context) error {
	if s.postgres {
		return nil // Its old rows are the server's to vacuum.
	}
	size, err := s.fileSize(ctx)
	if err != nil {
		return err
	}
	switch {
	case size <= maxRebuiltAtOnce:
		err = s.rebuild(ctx)
	case size <= maxRebuiltAtStart:
		err = s.change(ctx, nil, "PRAGMA user_version = 1") // The header's spare number, which rebuildIfOwed reads.
	}
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

// rebuildIfOwed finishes a scrub that moves could not wait for.
func (s *Store) rebuildIfOwed(ctx context.Context) error {
	var owed bool
	if err := s.queryRow(ctx, "PRAGMA user_version").Scan(&owed); err != nil || !owed {
		return err
	}
	if err := s.rebuild(ctx); err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

func (s *Store) rebuild(ctx context.Context) error {
	return s.writer.between(func(conn *sql.Conn) error {
		_, err := conn.ExecContext(uninterrupted(ctx), "VACUUM; PRAGMA user_version = 0")
		return err
	})
}

// fileSize counts the bytes of a SQLite database, with what is still in its log.
func (s *Store) fileSize(ctx context.Context) (bytes uint64, err error) {
	err = s.queryRow(ctx, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&bytes)
	return bytes, err
}

// emptyLog folds the write-ahead log, which holds old copies of pages, into the
// file. That has to wait for reports to finish, and moves are made meanwhile.
func (s *Store) emptyLog(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, logPatience)
	defer cancel()
	for {
		var busy bool
		err := s.writer.between(func(conn *sql.Conn) (err error) {
			busy, err = tryCheckpoint(uninterrupted(ctx), conn)
			return err
		})
		if err != nil || !busy {
			return err
		}
		select {
		case <-time.After(logRetry):
		case <-ctx.Done():
			return errors.New("the rows are erased, but a long read keeps old pages in the write-ahead log")
		}
	}
}

func tryCheckpoint(ctx context.Context, writer *sql.Conn) (busy bool, err error) {
	var timeout string
	if err := writer.QueryRowContext(ctx, "PRAGMA busy_timeout").Scan(&timeout); err != nil {
		return false, err
	}
	if _, err := writer.ExecContext(ctx, "PRAGMA busy_timeout = 0"); err != nil {
		return false, err
	}
	err = writer.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
	_, restoreErr := writer.ExecContext(ctx, "PRAGMA busy_timeout = "+timeout)
	return busy, errors.Join(err, restoreErr)
}
