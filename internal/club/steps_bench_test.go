package club_test

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// BenchmarkLongWork reports the longest that another server's commit waits for each kind of
// long work, and the peak heap. Each uses up what it works on, so give it -benchtime 1x.
// The smallest file is nearly the largest that an erasure rebuilds at once.
func BenchmarkLongWork(b *testing.B) {
	for _, games := range []int{5_000, 100_000, 1_000_000} {
		b.Run(strconv.Itoa(games), func(b *testing.B) {
			db := storeWithMatches(b, games)
			busy := club.New(db)
			measure := func(name string, work func(context.Context) (done bool, err error)) {
				b.Run(name, func(b *testing.B) {
					peak, longest := watchHeap(), watchCommits(b, busy)
					done, err := work(b.Context())
					b.ReportMetric(longest().Seconds()*1000, "longest-wait-ms")
					b.ReportMetric(float64(peak())/(1<<20), "peak-heap-MiB")
					if !done || err != nil {
						b.Fatal("it was not done:", err)
					}
				})
			}
			voidNumber := func(number int64) func(context.Context) (bool, error) {
				return func(ctx context.Context) (bool, error) {
					results, err := db.Results().After(ctx, busyGuild, number-1, 1)
					if err != nil {
						return false, err
					}
					voided, err := busy.Void(ctx, busyGuild, busyViewer, string(results[0].Match))
					return !voided.Underway, err
				}
			}
			measure("nothing", func(context.Context) (bool, error) { time.Sleep(2 * time.Second); return true, nil })
			measure("void-all-change", voidNumber(1)) // The loaded ratings are made up, so none stands.
			measure("void", voidNumber(3))
			measure("season", func(ctx context.Context) (bool, error) {
				closed, err := busy.CloseSeason(ctx, busyGuild, busyViewer, 1, "")
				return !closed.Underway, err
			})
			measure("export", func(ctx context.Context) (_ bool, err error) {
				for _, failure := range busy.Export(ctx, busyGuild, busyViewer) {
					err = errors.Join(err, failure)
				}
				return true, err
			})
			measure("forget", func(ctx context.Context) (bool, error) { return busy.Forget(ctx, busyMember) })
			measure("erase", func(ctx context.Context) (bool, error) { return busy.Erase(ctx, busyGuild) })
		})
	}
}

// watchCommits has another server commit again and again, until longest is called.
func watchCommits(b *testing.B, c *club.Club) (longest func() time.Duration) {
	result := make(chan time.Duration)
	go func() {
		var most time.Duration
		for {
			start := time.Now()
			if err := c.LogPublishing(b.Context(), "2", "manager", 1); err != nil {
				b.Error(err)
			}
			most = max(most, time.Since(start))
			select {
			case result <- most:
				return
			case <-time.After(10 * time.Millisecond):
			}
		}
	}()
	return func() time.Duration { return <-result }
}

// storeWithMatches is a busy club with a match for each result, on PostgreSQL if the tests have one.
func storeWithMatches(b *testing.B, games int) *store.Store {
	must := func(err error) {
		if b.Helper(); err != nil {
			b.Fatal(err)
		}
	}
	ctx, path := b.Context(), storetest.File(b)
	db := busyStoreAt(b, path, games)
	must(db.Matches().Create(ctx, &match.Record{ID: "0", Guild: busyGuild, Phase: match.Finished, Players: []match.Player{{Member: ids.NewAlias()}}}))
	loader := bulkLoader(b, path)
	var columns string
	must(loader.QueryRowContext(ctx, "SELECT ' ' || group_concat('m.' || name, ', ') || ' ' FROM pragma_table_info('matches')").Scan(&columns))
	columns = strings.NewReplacer(
		" m.id,", " r.match_id,",
		" m.players,", " r.first_id || '::0:0:' || iif(r.second_id = '', '', ',' || r.second_id || '::0:0:'),",
	).Replace(columns)
	_, err := loader.ExecContext(ctx, "INSERT INTO matches SELECT"+columns+"FROM matches m CROSS JOIN results r WHERE m.id = '0'; PRAGMA wal_checkpoint(TRUNCATE)")
	must(errors.Join(err, loader.Close()))

	url := storetest.URL(b)
	if !strings.HasPrefix(url, "postgres") {
		return db
	}
	_, err = store.Copy(ctx, path, url)
	must(err)
	storetest.Exec(b, url, "ANALYZE matches, results, rivalries")
	db, err = store.Open(ctx, url)
	must(err)
	b.Cleanup(func() { db.Close() })
	return db
}
