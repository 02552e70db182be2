package store_test

import (
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// inOneBatch queues the writes, in order, behind a transaction that is still open, and returns their errors.
func inOneBatch(t *testing.T, db *store.Store, writes ...func() error) []error {
	var writers sync.WaitGroup
	queued := make(chan struct{})
	writers.Go(func() { _ = db.Transact(t.Context(), func(*store.Store) error { <-queued; return nil }) })
	errs := make([]error, len(writes))
	for i, write := range writes {
		synctest.Wait()
		writers.Go(func() { errs[i] = write() })
	}
	synctest.Wait()
	close(queued)
	writers.Wait()
	return errs
}

func wantGuilds(t *testing.T, db *store.Store, want ...ids.Guild) {
	t.Helper()
	got, err := db.CommandGuilds().All(t.Context())
	if slices.Sort(got); err != nil || !slices.Equal(got, want) {
		t.Errorf("stored %v, %v; want %v", got, err, want)
	}
}

func TestAFailedWriteLeavesTheRestOfItsBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, ctx, refusal := open(t, storetest.File(t)), t.Context(), errors.New("no")
		addThen := func(guild ids.Guild, end func() error) func() error {
			return func() error {
				return db.Transact(ctx, func(tx *store.Store) error { return errors.Join(tx.CommandGuilds().Add(ctx, guild), end()) })
			}
		}
		errs := inOneBatch(t, db,
			func() error { return db.CommandGuilds().Add(ctx, "1") },
			addThen("2", func() error { return refusal }),
			addThen("3", func() error { panic("off by one") }),
			addThen("4", func() error { return nil }),
			func() error { return db.Run(ctx, "INSERT INTO command_guilds VALUES ('1')") },
			func() error { return db.CommandGuilds().Add(ctx, "6") },
		)
		must(t, errors.Join(errs[0], errs[3], errs[5]))
		wantError(t, errs[1], "no")
		wantError(t, errs[2], "off by one")
		wantError(t, errs[4], "UNIQUE")
		wantGuilds(t, db, "1", "4", "6")
	})
}

// SQLite rolls back by itself when the disk fills up, as OR ROLLBACK makes it do here.
func TestNoWriteOfALostBatchIsReportedDone(t *testing.T) {
	const rollBack = "INSERT OR ROLLBACK INTO command_guilds VALUES ('1')"
	for _, inTransaction := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			db, ctx := open(t, storetest.File(t)), t.Context()
			errs := inOneBatch(t, db,
				func() error { return db.CommandGuilds().Add(ctx, "1") },
				func() error {
					if inTransaction {
						return db.Transact(ctx, func(tx *store.Store) error { return tx.Run(ctx, rollBack) })
					}
					return db.Run(ctx, rollBack)
				},
				func() error { return db.CommandGuilds().Add(ctx, "3") },
			)
			wantError(t, errs[0], "UNIQUE")
			wantError(t, errs[1], "UNIQUE")
			must(t, errs[2])
			wantGuilds(t, db, "3")
		})
	}
}

func TestAWriteIsNotSeenBeforeItsBatchCommits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, ctx := open(t, storetest.File(t)), t.Context()
		errs := inOneBatch(t, db,
			func() error { return db.CommandGuilds().Add(ctx, "1") },
			func() error { return db.Transact(ctx, func(*store.Store) error { wantGuilds(t, db); return nil }) },
		)
		must(t, errors.Join(errs...))
		wantGuilds(t, db, "1")
	})
}

func TestAWriteAfterCloseFails(t *testing.T) {
	db := open(t, storetest.Migrated(t))
	must(t, db.Close())
	wantError(t, db.CommandGuilds().Add(t.Context(), "1"), "closed")
}

func TestClosingLeavesOneWholeFile(t *testing.T) {
	path := storetest.File(t)
	db := open(t, path)
	must(t, db.CommandGuilds().Add(t.Context(), "1"))
	wantGuilds(t, db, "1")
	wantGuilds(t, db.Reader(), "1")
	must(t, db.Close())
	wantFiles(t, filepath.Dir(path), 1)
}

// Another program's lock would cost each queued write its own wait, one after another.
func TestQueuedWritesGiveUpOnALockTogether(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, ctx := storetest.File(t), t.Context()
		db, other := open(t, path), storetest.Connect(t, path)
		defer other.Close()
		must(t, db.Run(ctx, "PRAGMA busy_timeout = 50"))
		lock, err := other.Begin()
		must(t, err)
		defer lock.Rollback() //nolint:errcheck // The test is over.
		_, err = lock.Exec("INSERT INTO command_guilds VALUES ('1')")
		must(t, err)

		errs := make([]error, 8)
		var writers sync.WaitGroup
		for i := range errs {
			writers.Go(func() { errs[i] = db.CommandGuilds().Add(ctx, "2") })
		}
		writers.Wait()
		failures := map[error]bool{}
		for _, err := range errs {
			wantError(t, err, "locked")
			failures[err] = true
		}
		if len(failures) > len(errs)/2 {
			t.Errorf("%d writes waited for the lock %d times", len(errs), len(failures))
		}
	})
}
