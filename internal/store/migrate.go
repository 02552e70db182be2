package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

// The files are numbered from 1, with no gap.
//
//go:embed migrations/*.sql
var embedded embed.FS

var migrations, _ = fs.Glob(embedded, "migrations/*.sql") // Only a bad pattern fails.

// versionTable has a name of our own, which tells our files from other programs'.
const versionTable = "clubcade_migrations"

// postgresTypes makes columns behave as they do in SQLite, where every integer
// has 64 bits and text is sorted by its bytes.
var postgresTypes = strings.NewReplacer(" INTEGER", " BIGINT", " TEXT", ` TEXT COLLATE "C"`, " WITHOUT ROWID", "")

// format is the number of a database's last migration, or 0 if it has had none.
type format int

func (f format) outdated() bool { return 0 < f && int(f) < len(migrations) }

// format refuses a database from a newer version.
func (s *Store) format(ctx context.Context) (found format, err error) {
	err = s.queryRow(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&found)
	if int(found) > len(migrations) {
		err = fmt.Errorf("it was written by a newer clubcade (format %d; this one reads up to %d); upgrade clubcade", found, len(migrations))
	}
	return found, err
}

// migrate is one transaction, so an upgrade is made whole or not at all, and by
// only the first of the replicas that start together.
func (s *Store) migrate(ctx context.Context) error {
	return s.Transact(ctx, func(tx *Store) error {
		err := tx.change(ctx, nil, "CREATE TABLE IF NOT EXISTS "+versionTable+
			" (version_id BIGINT PRIMARY KEY, is_applied BOOLEAN NOT NULL, tstamp TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP)")
		if err != nil {
			return err
		}
		found, err := tx.format(ctx)
		if err != nil {
			return err
		}
		for next := found + 1; int(next) <= len(migrations); next++ {
			if err := tx.upgradeTo(ctx, next); err != nil {
				return fmt.Errorf("making format %d: %w", next, err)
			}
		}
		if found < honoursFormat {
			return tx.Honours().fixEarlier(ctx)
		}
		return nil
	})
}

func (s *Store) upgradeTo(ctx context.Context, next format) error {
	file, err := embedded.ReadFile(migrations[next-1])
	if err != nil {
		return err
	}
	script := string(file)
	if s.postgres {
		script = postgresTypes.Replace(script)
	}
	if _, err := s.run.ExecContext(ctx, script); err != nil {
		return err
	}
	return s.change(ctx, nil, "INSERT INTO "+versionTable+" (version_id, is_applied) VALUES (?, TRUE)", next)
}
