package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// shelf is a running database, club.db, and its daily backups.
type shelf struct {
	*store.DailyBackups
	t              *testing.T
	db             *store.Store
	source, folder string
}

func newShelf(t *testing.T, keep int) shelf {
	s := shelf{t: t, source: storetest.File(t), folder: filepath.Join(t.TempDir(), "a [club's] backups")}
	s.db = open(t, s.source)
	var err error
	s.DailyBackups, err = store.OpenDailyBackups(s.source, s.folder, keep)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func march(day int) time.Time { return time.Date(2026, time.March, day, 12, 0, 0, 0, time.UTC) }

func (s shelf) path(ending string) string { return filepath.Join(s.folder, "club.db.daily-"+ending) }

func (s shelf) update(days ...int) (made string) {
	s.t.Helper()
	for _, day := range days {
		var err error
		made, err = s.Update(s.t.Context(), march(day))
		must(s.t, err)
	}
	return made
}

// holds takes names without their "club.db.daily-", and leaves out the folder's lock.
func (s shelf) holds(want ...string) {
	s.t.Helper()
	files, err := os.ReadDir(s.folder)
	must(s.t, err)
	var got []string
	for _, file := range files {
		if name := strings.TrimPrefix(file.Name(), "club.db.daily-"); name != "lock" {
			got = append(got, name)
		}
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestTheLastFewDaysAreKept(t *testing.T) {
	s := newShelf(t, 2)
	s.update(1, 2, 9)
	s.holds("2026-03-02.db", "2026-03-09.db")
	if made := s.update(2); made != "" {
		t.Errorf("%s was made twice", made)
	}
	s.update(1) // The clock is wrong.
	s.holds("2026-03-01.db", "2026-03-09.db")

	must(t, os.RemoveAll(s.folder))
	s.update(10)
	s.holds("2026-03-10.db")
}

func TestADailyBackupNeedsNoTurnToWrite(t *testing.T) {
	s := newShelf(t, 1)
	must(t, s.db.Matches().Create(t.Context(), duel("1", "a", "b")))
	var made string
	must(t, s.db.Transact(t.Context(), func(*store.Store) (err error) {
		made, err = s.Update(t.Context(), march(1))
		return err
	}))
	_, err := open(t, made).Matches().Get(t.Context(), "1")
	must(t, err)
}

func TestOnlyTheBotsOwnCopiesAreDeleted(t *testing.T) {
	s := newShelf(t, 1)
	open(t, s.update(1)) // Someone runs a bot on it.
	for _, name := range []string{"club.db.daily-2026-02-01-keep.db", "other.db.daily-2026-02-01.db"} {
		must(t, store.Backup(t.Context(), s.source, filepath.Join(s.folder, "new.db")))
		must(t, os.Rename(filepath.Join(s.folder, "new.db"), filepath.Join(s.folder, name)))
	}
	must(t, os.WriteFile(s.path("2026-02-02.db"), []byte("notes"), 0o600))
	must(t, os.Mkdir(s.path("2026-02-03.db"), 0o700))
	storetest.Exec(t, s.path("2026-02-04.db"), "CREATE TABLE recipes (name TEXT)")
	if err := store.Backup(t.Context(), s.source, s.path("2026-02-05.db")); err == nil {
		t.Error("a backup by hand took a name that would get it deleted")
	}
	if _, err := s.Update(t.Context(), march(2).AddDate(0, -1, 0)); err == nil || !strings.Contains(err.Error(), "another file") {
		t.Errorf("with the day's name taken: %v", err)
	}
	s.update(2, 3)
	s.holds("2026-02-01-keep.db", "2026-02-02.db", "2026-02-03.db", "2026-02-04.db",
		"2026-03-01.db", "2026-03-01.db-lock", "2026-03-01.db-shm", "2026-03-01.db-wal", "2026-03-03.db", "other.db.daily-2026-02-01.db")
}

func TestAFailedOrKilledBackupCostsNoOldOne(t *testing.T) {
	s := newShelf(t, 1)
	s.update(1)
	must(t, s.db.Close())
	sound, err := os.ReadFile(s.source)
	must(t, err)
	must(t, os.WriteFile(s.source, sound[:len(sound)/2], 0o600))
	if _, err := s.Update(t.Context(), march(2)); err == nil || !strings.Contains(err.Error(), "corrupt") {
		t.Errorf("from a damaged file: %v", err)
	}
	s.holds("2026-03-01.db")

	must(t, os.WriteFile(s.source, sound, 0o600))
	must(t, os.WriteFile(s.path("draft.db"), sound[:100], 0o600))
	must(t, os.WriteFile(s.path("draft.db-journal"), sound[:100], 0o600))
	s.update(2)
	s.holds("2026-03-02.db")
}

func TestABackupLeavesRoomForTheGames(t *testing.T) {
	s := newShelf(t, 1)
	s.update(1)
	s.SetFreeSpace(32 << 20)
	_, err := s.Update(t.Context(), march(2))
	wantError(t, err, "the disk has 32 MiB free")
	s.holds("2026-03-01.db")

	s.SetFreeSpace(33 << 20)
	s.update(2)
	s.holds("2026-03-02.db")
}

func TestAFolderThatCannotWorkIsRefusedAtOnce(t *testing.T) {
	s := newShelf(t, 1)
	for _, test := range []struct{ source, folder, want string }{
		{storetest.File(t), s.folder, "another clubcade"},
		{s.source, filepath.Join(s.folder, "unmounted", "backups"), "there is no folder"},
		{s.source, s.source, "cannot keep backups in"},
		{"postgres://database.invalid/club", s.folder, "pg_dump"},
	} {
		if _, err := store.OpenDailyBackups(test.source, test.folder, 1); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s in %s: got %v, want %q", test.source, test.folder, err, test.want)
		}
	}
}
