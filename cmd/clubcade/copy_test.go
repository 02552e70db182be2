package main

import (
	"os"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestCopyFillsOnlyAnEmptyPostgreSQL(t *testing.T) {
	url := storetest.Postgres(t)
	t.Chdir(t.TempDir())
	file, err := store.Open(t.Context(), "club.db")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := file.CommandGuilds().Add(t.Context(), "7"); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		url, file string
		code      int
		want      string
	}{
		{"other.db", "club.db", exitFailed, "set DATABASE_URL to the postgres:// URL"},
		{url, url, exitFailed, "give the SQLite file"},
		{url, "missing.db", exitFailed, "missing.db: it does not exist"},
		{url, "club.db", 0, "Copied club.db to PostgreSQL. Rows: 1."},
		{url, "club.db", exitFailed, "not empty"},
	} {
		t.Setenv("DATABASE_URL", step.url)
		var output strings.Builder
		got := run([]string{"copy", step.file}, console{in: os.Stdin, out: &output, err: &output})
		if got != step.code || !strings.Contains(output.String(), step.want) {
			t.Errorf("exit code %d with %q; want %d with %q", got, &output, step.code, step.want)
		}
	}
}
