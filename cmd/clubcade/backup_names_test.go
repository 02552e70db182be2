package main

import (
	"os"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/store"
)

func TestABackupCannotBeMistakenForADatabasesOwnFile(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DATABASE_URL", "club.db")
	db, err := store.Open(t.Context(), "club.db")
	if err != nil {
		t.Fatal(err)
	}
	db.Close()
	if err := os.WriteFile("old.db-wal", []byte("left by another database"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"club.db-journal", "club.db-JOURNAL", "other.db-wal", "other.db-shm", "other.db-lock", "club.db.format-4.db", "old.db"} {
		var output strings.Builder
		code := run([]string{"backup", name}, console{in: os.Stdin, out: &output, err: &output})
		if code != exitFailed || !strings.Contains(output.String(), "choose another name") || os.Remove(name) == nil {
			t.Errorf("%s: exit code %d with %q; want a refusal and no file", name, code, &output)
		}
	}
}
