// Package storetest gives each test a database of its own, so that the same
// tests run on SQLite and, if TEST_DATABASE_URL is set, on PostgreSQL.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.
	_ "modernc.org/sqlite"             // The "sqlite" driver.

	"github.com/clubcade/clubcade/internal/store"
)

const serverSetting = "TEST_DATABASE_URL"

// URL returns the DATABASE_URL of an empty database that goes when the test ends.
func URL(tb testing.TB) string {
	tb.Helper()
	if os.Getenv(serverSetting) == "" {
		return File(tb)
	}
	return Postgres(tb)
}

// Migrated is URL for a test that has no interest in migrations, which cost more than most tests.
func Migrated(tb testing.TB) string {
	tb.Helper()
	url := URL(tb)
	if strings.Contains(url, "://") {
		return url
	}
	migratedFile.Lock()
	defer migratedFile.Unlock()
	if migratedFile.data != nil {
		check(tb, os.WriteFile(url, migratedFile.data, 0o600))
		return url
	}
	db, err := store.Open(tb.Context(), url)
	check(tb, err)
	check(tb, db.Close())
	migratedFile.data, err = os.ReadFile(url)
	check(tb, err)
	return url
}

// migratedFile is the first SQLite file that Migrated made. The rest are copies.
var migratedFile struct {
	sync.Mutex
	data []byte
}

// File is URL for a test that needs SQLite.
func File(tb testing.TB) string { return filepath.Join(tb.TempDir(), "club.db") }

// Postgres is URL for a test that needs PostgreSQL, which is skipped without one.
func Postgres(tb testing.TB) string {
	tb.Helper()
	server := os.Getenv(serverSetting)
	if server == "" {
		tb.Skip(serverSetting + " is not set")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(tb, server, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, server, "DROP SCHEMA "+schema+" CASCADE") })
	if strings.Contains(server, "?") {
		return server + "&search_path=" + schema
	}
	return server + "?search_path=" + schema
}

// Connect reaches a database behind the store's back. The caller closes it.
func Connect(tb testing.TB, url string) *sql.DB {
	tb.Helper()
	driver := "sqlite"
	if strings.Contains(url, "://") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, url)
	if err != nil {
		tb.Fatal(err)
	}
	return db
}

// Exec runs one statement behind the store's back.
func Exec(tb testing.TB, url, statement string) {
	tb.Helper()
	db := Connect(tb, url)
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		tb.Fatal(err)
	}
}
