package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestABackupTakenDuringPlayRestoresAndPlaysOn(t *testing.T) {
	ctx, source, target := t.Context(), storetest.File(t), filepath.Join(t.TempDir(), "a club's #1?%20.db")
	db := open(t, source)
	pair := []*match.Record{duel("1", "A", "B"), duel("2", "C", "D")}
	for _, m := range pair {
		must(t, db.Matches().Create(ctx, m))
	}
	// Both matches move in one transaction, so a torn copy would show them out of step.
	moveBoth := func(tx *store.Store) error {
		for _, m := range pair {
			m.Turns = append(m.Turns, games.Turn{Move: games.Move(strconv.Itoa(len(m.Turns)))})
			if err := tx.Matches().Save(ctx, m); err != nil {
				return err
			}
		}
		return nil
	}
	var backup errgroup.Group
	var done atomic.Bool
	must(t, db.Transact(ctx, moveBoth))
	backup.Go(func() error {
		defer done.Store(true)
		return store.Backup(ctx, source, target)
	})
	for !done.Load() {
		must(t, db.Transact(ctx, moveBoth))
	}
	must(t, backup.Wait())

	info, err := os.Stat(target)
	must(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the backup's mode is %v", info.Mode())
	}
	wantFiles(t, filepath.Dir(target), 1)

	restored := open(t, target)
	for i, member := range []ids.Member{"A", "C"} {
		pair[i], err = restored.Matches().CasualOf(ctx, "9", member)
		must(t, err)
	}
	turns := len(pair[0].Turns)
	if turns == 0 || turns != len(pair[1].Turns) {
		t.Fatalf("the restored matches have %d and %d turns", turns, len(pair[1].Turns))
	}
	must(t, restored.Transact(ctx, moveBoth))
	played, err := restored.Reader().Matches().Get(ctx, "2")
	must(t, err)
	if len(played.Turns) != turns+1 {
		t.Errorf("a move after %d turns left %d", turns, len(played.Turns))
	}
}

func wantFiles(t *testing.T, folder string, want int) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	entries = slices.DeleteFunc(entries, func(file os.DirEntry) bool { return file.Name() == "club.db-lock" })
	if len(entries) != want {
		t.Errorf("the folder holds %v, want %d files", entries, want)
	}
}

func TestARefusedBackupLeavesNothingBehind(t *testing.T) {
	source, folder := storetest.File(t), t.TempDir()
	open(t, source)
	notes, fresh := filepath.Join(folder, "notes.txt"), filepath.Join(folder, "new.db")
	must(t, os.WriteFile(notes, []byte("precious"), 0o600))
	for _, test := range []struct{ source, target, want string }{
		{source, notes, "already exists"},
		{source, source, "already exists"},
		{source, folder, "already exists"},
		{source, filepath.Join(folder, "no", "new.db"), "cannot write the backup"},
		{filepath.Join(folder, "missing.db"), fresh, "does not exist"},
		{notes, fresh, "not a SQLite file"},
		{folder, fresh, "not a file"},
	} {
		if err := store.Backup(t.Context(), test.source, test.target); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("from %s to %s: got %v, want %q", test.source, test.target, err, test.want)
		}
	}
	wantFiles(t, folder, 1)
	if kept, _ := os.ReadFile(notes); !bytes.Equal(kept, []byte("precious")) {
		t.Errorf("the existing file now holds %q", kept)
	}
}

func firstFormatFile(t *testing.T) string {
	t.Helper()
	path := storetest.File(t)
	script, err := os.ReadFile("migrations/00001_matches.sql")
	must(t, err)
	storetest.Exec(t, path, string(script)+`
		CREATE TABLE clubcade_migrations (version_id, is_applied);
		INSERT INTO clubcade_migrations VALUES (1, TRUE);
		INSERT INTO command_guilds VALUES ('7')`)
	return path
}

// formatOf reaches a file without the upgrade that Open would make.
func formatOf(t *testing.T, path string) (format int) {
	t.Helper()
	db := storetest.Connect(t, path)
	defer db.Close()
	must(t, db.QueryRowContext(t.Context(), "SELECT max(version_id) FROM clubcade_migrations").Scan(&format))
	return format
}

func TestAnUpgradeThatFailsHalfwayChangesNothing(t *testing.T) {
	path := firstFormatFile(t)
	storetest.Exec(t, path, "CREATE TABLE tournaments (in_the_way)")
	_, err := store.Open(t.Context(), path)
	wantError(t, err, "making format 3")
	storetest.Exec(t, path, "CREATE TABLE clubs (never_made)")
	if format := formatOf(t, path); format != 1 {
		t.Errorf("the format is %d, want 1", format)
	}
}

func TestABackupDoesNotMigrate(t *testing.T) {
	source, target := firstFormatFile(t), storetest.File(t)
	must(t, store.Backup(t.Context(), source, target))
	if from, to := formatOf(t, source), formatOf(t, target); from != 1 || to != 1 {
		t.Errorf("the formats are %d and %d, want 1", from, to)
	}
}

func TestAMigrationBacksUpFirst(t *testing.T) {
	path := firstFormatFile(t)
	backup := path + ".format-1.db"
	for range 2 { // The second has nothing to migrate.
		must(t, open(t, path).Close())
	}
	wantFiles(t, filepath.Dir(path), 2)
	if before, after := formatOf(t, backup), formatOf(t, path); before != 1 || after <= 1 {
		t.Errorf("the backup has format %d and the database %d", before, after)
	}
	guilds, err := open(t, backup).CommandGuilds().All(t.Context())
	if err != nil || len(guilds) != 1 {
		t.Errorf("the backup holds the servers %v, %v", guilds, err)
	}
}

func TestNoMigrationWithoutItsBackup(t *testing.T) {
	path := firstFormatFile(t)
	must(t, os.Mkdir(path+".format-1.db", 0o700))
	if _, err := store.Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), "not upgraded") {
		t.Errorf("got %v", err)
	}
	if format := formatOf(t, path); format != 1 {
		t.Errorf("the format is %d, want 1", format)
	}
	wantFiles(t, filepath.Dir(path), 2)
}

func TestTheReaderNeitherWaitsForATransactionNorWrites(t *testing.T) {
	ctx, db := t.Context(), open(t, storetest.Migrated(t))
	must(t, db.Transact(ctx, func(tx *store.Store) error {
		must(t, tx.CommandGuilds().Add(ctx, "7"))
		for want, reader := range []*store.Store{db.Reader(), tx.Reader()} {
			if guilds, err := reader.CommandGuilds().All(ctx); err != nil || len(guilds) != want {
				t.Errorf("got %v, %v; want %d servers", guilds, err, want)
			}
		}
		return nil
	}))
	if db.Reader().CommandGuilds().Add(ctx, "8") == nil {
		t.Error("the reader wrote")
	}
}
