// Package storetest gives each test a database of its own, so that the same
// tests run on SQLite and, if TEST_DATABASE_URL is set, on PostgreSQL.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.
	_ "modernc.org/sqlite"             // The "sqlite" driver.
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
