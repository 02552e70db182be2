package store

import (
	"context"
	"errors"
	"time"
)

const (
	// maxRebuiltBytes is the largest file that is quick enough to rebuild while moves wait.
	maxRebuiltBytes = 32 << 20

	logPatience = 30 * time.Second
	logRetry    = 50 * time.Millisecond
)

// scrub removes old copies of what has been erased. secure_delete overwrites a
// row itself, but not a copy that was left behind when its page was rearranged.
func (s *Store) scrub(ctx context.Context) error {
	if s.postgres {
		return nil // Its old rows are the server's to vacuum.
	}
	var size int64
	if err := s.queryRow(ctx, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&size); err != nil {
		return err
	}
	if size <= maxRebuiltBytes {
		if _, err := s.db.ExecContext(ctx, "VACUUM"); err != nil {
			return err
		}
	}
	return s.emptyLog(ctx)
}

// emptyLog folds the write-ahead log, which holds old copies of pages, into the
// file. That has to wait for reports to finish, and moves are made meanwhile.
func (s *Store) emptyLog(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, logPatience)
	defer cancel()
	for {
		if busy, err := s.tryCheckpoint(uninterrupted(ctx)); err != nil || !busy {
			return err
		}
		select {
		case <-time.After(logRetry):
		case <-ctx.Done():
			return errors.New("the member is erased, but a long read keeps old pages in the write-ahead log")
		}
	}
}

func (s *Store) tryCheckpoint(ctx context.Context) (busy bool, err error) {
	writer, err := s.db.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer writer.Close()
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
