package main

import (
	"os"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/store"
)

func TestBackupCopiesTheOpenDatabaseThatTheSettingsName(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DATABASE_URL", "live.db")
	live, err := store.Open(t.Context(), "live.db")
	if err != nil {
		t.Fatal(err)
	}
	defer live.Close()
	if err := live.CommandGuilds().Add(t.Context(), "7"); err != nil {
		t.Fatal(err)
	}

	for code, want := range []string{"Backed up live.db to copy.db.", "copy.db: it already exists"} {
		var output strings.Builder
		got := run([]string{"backup", "copy.db"}, console{in: os.Stdin, out: &output, err: &output})
		if got != code || !strings.Contains(output.String(), want) {
			t.Fatalf("exit code %d with %q; want %d with %q", got, &output, code, want)
		}
	}
	restored, err := store.Open(t.Context(), "copy.db")
	if err != nil {
		t.Fatal(err)
	}
	defer restored.Close()
	if guilds, err := restored.CommandGuilds().All(t.Context()); err != nil || len(guilds) != 1 {
		t.Errorf("the copy holds the servers %v, %v", guilds, err)
	}
}
