package store_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// BenchmarkHousekeeping saves a move every 5 ms while a file of old matches is
// left alone, backed up, and purged. Each has an expired token, and a quarter were never taken.
func BenchmarkHousekeeping(b *testing.B) {
	const oldMatches = 100_000
	ctx, source := b.Context(), storetest.File(b)
	db := open(b, source)
	must(b, db.Transact(ctx, func(tx *store.Store) error {
		for i := range oldMatches {
			m := duel(ids.Match(fmt.Sprint(oldMatches+i)), "A", "B")
			m.Phase, m.Ending, m.CreatedAt = match.Finished, match.PlayedOut, march(1)
			m.Screen.Token = display.Token{Value: strings.Repeat("t", 200), Expiry: march(1)}
			if i%4 == 0 {
				m.Ending = match.Expired
			}
			must(b, tx.Matches().Create(ctx, m))
		}
		return nil
	}))
	live := duel("live", "A", "B")
	must(b, db.Matches().Create(ctx, live))
	backups, err := store.OpenDailyBackups(source, b.TempDir(), 1)
	must(b, err)
	defer backups.Close()

	movesDuring := func(name string, work func() error) {
		var waits []time.Duration
		start, done := time.Now(), make(chan error, 1)
		go func() {
			err := work()
			b.ReportMetric(time.Since(start).Seconds(), name+"-s")
			time.Sleep(time.Second) // A long read holds back a checkpoint, for which a later move pays.
			done <- err
		}()
		for ; len(done) == 0; time.Sleep(5 * time.Millisecond) {
			pressed := time.Now()
			must(b, db.Matches().Save(ctx, live))
			waits = append(waits, time.Since(pressed))
		}
		must(b, <-done)
		b.ReportMetric(slices.Max(waits).Seconds()*1000, name+"-worst-ms")
	}
	movesDuring("idle", func() error { time.Sleep(5 * time.Second); return nil })
	movesDuring("backup", func() error { _, err := backups.Update(ctx, march(20)); return err })
	movesDuring("purge", func() error { return db.Purge(ctx, march(20)) })
	movesDuring("next-purge", func() error { return db.Purge(ctx, march(21)) })
}
