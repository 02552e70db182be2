package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"time"
)

// scrub removes what SQLite's files still hold of text that is in no row.
//
// secure_delete is not enough: when a page is rearranged, old copies of its rows
// stay in its unused middle. VACUUM would drop them too, but it stops every game
// while it rewrites the whole file.
func (s *Store) scrub(ctx context.Context, text []byte) error {
	pages, err := queryColumn[int](ctx, s.Reader(), "SELECT pgno FROM sqlite_dbpage WHERE pgno > 1 AND instr(data, ?)", text)
	if err != nil {
		return err
	}
	err = s.Transact(ctx, func(tx *Store) error {
		for _, number := range pages {
			if err := tx.scrubPage(ctx, number, text); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.emptyLog(ctx)
}

func (s *Store) scrubPage(ctx context.Context, number int, text []byte) error {
	var page []byte
	if err := s.queryRow(ctx, "SELECT data FROM sqlite_dbpage WHERE pgno = ?", number).Scan(&page); err != nil {
		return err
	}
	unused := unusedPart(page)
	if !bytes.Contains(unused, text) {
		return nil
	}
	clear(unused)
	return s.change(ctx, nil, "UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?", page, number)
}

// unusedPart is the gap between a b-tree page's pointers and its cells, as laid
// out in https://sqlite.org/fileformat.html#b_tree_pages. Other pages have none:
// they begin with a page number, whose first byte is 0 or 1 below 128 GiB.
func unusedPart(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	var header int
	switch page[0] {
	case interiorIndex, interiorTable:
		header = 12
	case leafIndex, leafTable:
		header = 8
	default:
		return nil
	}
	cells, end := int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if start := header + 2*cells; start <= end && end <= len(page) {
		return page[start:end]
	}
	return nil
}

const (
	logPatience = 30 * time.Second
	logRetry    = 50 * time.Millisecond
)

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
