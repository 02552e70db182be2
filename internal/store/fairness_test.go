package store_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestTheQueueBehindOneServersTransactionDoesNotHoldUpAnothers(t *testing.T) {
	url, ctx := storetest.Postgres(t), t.Context()
	db, outside := open(t, url), storetest.Connect(t, url)
	defer outside.Close()
	var queue sync.WaitGroup
	defer queue.Wait()
	finish := make(chan struct{})
	defer close(finish)
	for range 32 {
		queue.Go(func() { _ = db.TransactIn(ctx, "1", func(*store.Store) error { <-finish; return nil }) })
	}
	for waiting := false; !waiting; {
		must(t, outside.QueryRowContext(ctx, `SELECT EXISTS (SELECT FROM pg_locks JOIN pg_namespace n ON classid = n.oid
			WHERE locktype = 'advisory' AND NOT granted AND nspname = current_schema())`).Scan(&waiting))
	}

	done := make(chan error, 1)
	queue.Go(func() { done <- db.TransactIn(ctx, "2", func(*store.Store) error { return nil }) })
	select {
	case err := <-done:
		must(t, err)
	case <-time.After(10 * time.Second):
		t.Error("it waited for another server's transactions")
	}
}

// The health check and the metrics count, and have to answer in time.
func TestACountGivesUpWhenAskedTo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := open(t, storetest.File(t))
		var reports sync.WaitGroup
		defer reports.Wait()
		for range 8 {
			reports.Go(func() {
				_ = db.Reader().Transact(t.Context(), func(*store.Store) error { time.Sleep(time.Minute); return nil })
			})
		}
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := db.Matches().CountLive(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v, want the deadline", err)
		}
	})
}

// A member can ask to be forgotten again and again, and each time the file is rebuilt.
func TestRebuildsLeaveMostOfTheTimeToMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, start := open(t, storetest.File(t)), time.Now()
		for range 2 {
			must(t, db.Between(func() { time.Sleep(time.Second) }))
		}
		if gap := time.Since(start) - 2*time.Second; gap != 3*time.Second {
			t.Errorf("moves had %v between two rebuilds of 1s, want 3s", gap)
		}
	})
}
