package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// The system caches the file already, so SQLite's own cache is kept to 256 KiB.
const sharedOptions = "_pragma=busy_timeout(5000)&_pragma=cache_size(-256)"

// secure_delete overwrites what is erased, which would otherwise linger in free pages.
// Small pages halve what a move writes. Moves wait while the log is folded into the file, so it may grow to 8 MiB first.
const writerOptions = "_journal_mode=WAL&_synchronous=FULL&_pragma=secure_delete(ON)&_pragma=page_size(2048)&_pragma=wal_autocheckpoint(4000)"

const (
	readerOptions = "mode=ro"
	maxReaders    = 2
)

// A URL may hold a password, so it is not repeated.
var errNotAPath = errors.New("DATABASE_URL must be the path of a SQLite file, such as clubcade.db, or a postgres:// URL")

// Open opens the SQLite file at path, creating it or migrating it after a
// backup. A file that is damaged, foreign or from a newer version is refused untouched,
// and so is one that is open already.
// Given a postgres:// or postgresql:// URL, it opens and migrates that database.
func Open(ctx context.Context, path string) (*Store, error) {
	if isPostgres(path) {
		return openPostgres(ctx, path)
	}
	if isURL(path) {
		return nil, errNotAPath
	}
	s, err := openSQLite(ctx, path)
	if err != nil {
		return nil, cannotUse(path, err)
	}
	return s, nil
}

// OpenBeside opens the database of a bot that may be running. A SQLite file can then only be read.
func OpenBeside(ctx context.Context, path string) (*Store, error) {
	if isURL(path) {
		return Open(ctx, path)
	}
	s, err := openToRead(ctx, path)
	if err != nil {
		return nil, cannotUse(path, err)
	}
	return s, nil
}

func openToRead(ctx context.Context, path string) (*Store, error) {
	format, err := checkSource(ctx, path, "give the bot's SQLite file")
	if err != nil {
		return nil, err
	}
	if int(format) < len(migrations) {
		return nil, errors.New("its format is older; run clubcade serve on it once, which upgrades it")
	}
	return sqliteReader(path), nil
}

// sqlitePool connects at its first query.
func sqlitePool(path string, size int) *Store {
	pool := connect(path, readerOptions)
	pool.SetMaxOpenConns(size)
	return &Store{pool: pool, run: &preparing{prepare: pool.PrepareContext}}
}

func sqliteReader(path string) *Store {
	reader := sqlitePool(path, maxReaders)
	reader.readOnly = true
	return reader
}

// isURL is also true of PostgreSQL's other notation, "host=… password=…".
func isURL(path string) bool {
	return strings.Contains(path, "://") || strings.Contains(path, "password=")
}

func cannotUse(path string, err error) error {
	return fmt.Errorf("cannot use the database %s: %w", path, err)
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// The file holds interaction tokens, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	info, err := file.Stat()
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	var found format
	if info.Size() > 0 {
		if found, err = inspect(ctx, path); err != nil {
			return nil, err
		}
	}
	s := sqlitePool(path, 1)
	if err := s.takeOver(ctx, path, found); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// takeOver makes s the one writer of a file, and brings the file up to date.
func (s *Store) takeOver(ctx context.Context, path string, found format) (err error) {
	if s.lock, err = lockFile(path); err != nil {
		return err
	}
	if found.outdated() {
		if err := backUpForMigration(ctx, path, found); err != nil {
			return err
		}
	}
	s.reader = sqliteReader(path)
	if s.writer, err = newWriter(ctx, connect(path, writerOptions)); err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	_ = s.rebuildIfOwed(ctx) // With no room on the disk it stays owed, and the club can still play.
	// From here on writes are short, so what would undo one need not go to a temporary file.
	return s.writer.between(func(conn *sql.Conn) error {
		_, err := conn.ExecContext(ctx, "PRAGMA temp_store = MEMORY")
		return err
	})
}

func connect(path, options string) *sql.DB {
	escaped := (&url.URL{Path: filepath.ToSlash(filepath.Clean(path))}).EscapedPath()
	db, _ := sql.Open("sqlite", "file:"+escaped+"?"+sharedOptions+"&"+options) // Only an unknown driver fails.
	db.SetMaxOpenConns(1)
	return db
}

// inspect checks a file through a read-only connection.
func inspect(ctx context.Context, path string) (format, error) {
	db := sqliteReader(path)
	defer db.Close()

	// SQLite takes a file of one byte for an empty database, with no pages.
	const check = "SELECT iif(page_count = 0, 'no pages', quick_check) FROM pragma_page_count, pragma_quick_check"
	var verdict string
	if err := db.queryRow(ctx, check).Scan(&verdict); isDamage(err) {
		verdict = err.Error()
	} else if err != nil {
		return 0, err
	}
	if verdict != "ok" {
		return 0, fmt.Errorf("it is corrupt or not a SQLite file (%s); restore a backup or set DATABASE_URL to another path", verdict)
	}

	var tables, ours int
	err := db.queryRow(ctx, "SELECT count(*), count(*) FILTER (WHERE name = ?) FROM sqlite_schema", versionTable).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return 0, err
	}
	if ours == 0 {
		return 0, errors.New("it belongs to another program; set DATABASE_URL to another path")
	}
	return db.format(ctx)
}

func isDamage(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && (failure.Code()&0xff == sqlite3.SQLITE_CORRUPT || failure.Code() == sqlite3.SQLITE_NOTADB)
}
