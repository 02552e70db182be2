package store

import "context"

// Bookmark is how far a job has come through the tables.
type Bookmark struct {
	Table string
	// Key is the last that it has seen in that table, or empty.
	Key string
}

// keyAhead returns the key that is some rows beyond a bookmark, or the table's last, or
// nothing at its end. A search for what no index finds goes that far at a time.
func (s *Store) keyAhead(ctx context.Context, at Bookmark, column string, rows int) (key string, err error) {
	err = s.queryRow(ctx, "SELECT coalesce(max(k), '') FROM (SELECT "+column+" AS k FROM "+at.Table+
		" WHERE "+column+" > ? ORDER BY "+column+" LIMIT ?) AS ahead", at.Key, rows).Scan(&key)
	return key, err
}
