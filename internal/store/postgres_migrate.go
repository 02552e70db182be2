package store

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
)

// postgresTypes makes columns behave as they do in SQLite, where every integer
// has 64 bits and text is sorted by its bytes.
var postgresTypes = strings.NewReplacer(" INTEGER", " BIGINT", " TEXT", ` TEXT COLLATE "C"`, " WITHOUT ROWID", "")

// migratePostgres runs inside a write transaction, so an upgrade is made whole
// or not at all, and by only the first of the replicas that start together.
func (s *Store) migratePostgres(ctx context.Context) error {
	files, err := fs.Glob(embedded, "migrations/*.sql") // They are numbered from 1, with no gap.
	if err != nil {
		return err
	}
	_, err = s.run.ExecContext(ctx, "CREATE TABLE IF NOT EXISTS "+versionTable+
		" (version_id BIGINT PRIMARY KEY, is_applied BOOLEAN NOT NULL, tstamp TIMESTAMPTZ NOT NULL DEFAULT now())")
	if err != nil {
		return err
	}
	format := format{known: int64(len(files))}
	if err := s.queryRow(ctx, selectFormat).Scan(&format.found); err != nil {
		return err
	}
	if err := format.check(); err != nil {
		return err
	}
	for version := format.found + 1; version <= format.known; version++ {
		if err := s.applyMigration(ctx, files[version-1], version); err != nil {
			return fmt.Errorf("making format %d: %w", version, err)
		}
	}
	return nil
}

func (s *Store) applyMigration(ctx context.Context, file string, version int64) error {
	script, err := embedded.ReadFile(file)
	if err != nil {
		return err
	}
	if _, err := s.run.ExecContext(ctx, postgresTypes.Replace(string(script))); err != nil {
		return err
	}
	_, err = s.run.ExecContext(ctx, "INSERT INTO "+versionTable+" (version_id, is_applied) VALUES ($1, TRUE)", version)
	return err
}
