package club_test

import (
	"database/sql"
	"runtime"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

const (
	busyGuild  ids.Guild  = "1"
	busyMember ids.Member = "900000000000000007"
	busyViewer ids.Member = "900000000000000008"
)

// bulkResults spreads games over one season of one server of 200 members: nine
// duels, of two kinds, to each run. The ratings are made up, and vary as much
// as real ones, so that an export compresses no better.
const bulkResults = `
	WITH RECURSIVE game (n, dice) AS (
		SELECT 1, 48271 UNION ALL SELECT n + 1, dice * 48271 % 2147483647 FROM game WHERE n < ?
	), drawn AS (SELECT n, dice, n % 10 > 0 AS duel, 1767225600000 + n * 30000 + dice % 30000 AS at FROM game)
	INSERT INTO results (guild_id, number, match_id, message_id, season, day, finished_at, kind, mode, score, level,
		ending, first_id, second_id, outcome, voided, rated, unrated, first_before, first_after, first_provisional,
		second_before, second_after, second_provisional, personal_best)
	SELECT '1', n, ((at - 1420070400000) << 22) + dice % 4194304, ((at - 1420070400000) << 22) + n, 1,
		date(at / 1000, 'unixepoch'), at, iif(duel, iif(n % 2, 'tictactoe', 'rps'), 'frogger'), iif(duel, '', 'live'),
		iif(duel, 0, 1 + dice % 5003), '', 'played-out',
		900000000000000000 + dice % 200, iif(duel, 900000000000000000 + (dice + 1 + dice / 200 % 199) % 200, ''),
		iif(duel, CASE dice % 3 WHEN 0 THEN 'first' WHEN 1 THEN 'second' ELSE 'draw' END, ''), FALSE, duel, '',
		1200 + dice % 601, 1190 + dice % 601 + dice % 23, FALSE, 1200 + dice % 607, 1210 + dice % 607 - dice % 23, FALSE, FALSE
	FROM drawn`

const bulkTotals = `
	INSERT INTO clubs (guild_id, secret, season, rewrites, channels, clock_ms, style, zone, rps_moves) VALUES ('1', 'secret', 1, 0, '', 0, '', '', '');
	INSERT INTO rivalries
	SELECT member, '1', 1, kind, rival, sum(outcome = seat), sum(outcome NOT IN (seat, 'draw')), sum(outcome = 'draw'), max(day), 1
	FROM (
		SELECT first_id AS member, second_id AS rival, 'first' AS seat, kind, outcome, day FROM results WHERE rated
		UNION ALL SELECT second_id, first_id, 'second', kind, outcome, day FROM results WHERE rated
	) GROUP BY member, kind, rival;
	INSERT INTO standings (member_id, guild_id, season, kind, rating, deviation, volatility, wins, losses, draws, streak)
	SELECT member_id, '1', 1, kind, 1500 + sum(wins - losses), 60, 0.06, sum(wins), sum(losses), sum(draws), 0
	FROM rivalries GROUP BY member_id, kind;
	INSERT INTO high_scores
	SELECT first_id, '1', 1, kind, mode, max(score), number FROM results WHERE mode <> '' GROUP BY first_id`

func busyClub(tb testing.TB, games int) *club.Club { return club.New(busyStore(tb, games)) }

func busyStore(tb testing.TB, games int) *store.Store {
	return busyStoreAt(tb, storetest.File(tb), games)
}

func bulkLoader(tb testing.TB, path string) *sql.DB {
	tb.Helper()
	loader, err := sql.Open("sqlite", path+"?_pragma=synchronous(OFF)&_pragma=cache_size(-262144)")
	if err != nil {
		tb.Fatal(err)
	}
	return loader
}

// busyStoreAt loads its games in bulk, because recording a million would take too long.
func busyStoreAt(tb testing.TB, path string, games int) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), path)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { db.Close() })
	loader := bulkLoader(tb, path)
	defer loader.Close()
	if _, err := loader.ExecContext(tb.Context(), bulkResults, games); err != nil {
		tb.Fatal(err)
	}
	if _, err := loader.ExecContext(tb.Context(), bulkTotals+"; PRAGMA wal_checkpoint(TRUNCATE)"); err != nil {
		tb.Fatal(err)
	}
	return db
}

// BenchmarkHistory times each report on both sizes in turn, so that they meet the same load.
func BenchmarkHistory(b *testing.B) {
	small, large := busyClub(b, 100_000), busyClub(b, 1_000_000)
	compare := func(name string, report func(*testing.B, *club.Club)) {
		b.Run(name+"/100000", func(b *testing.B) { report(b, small) })
		b.Run(name+"/1000000", func(b *testing.B) { report(b, large) })
	}
	compare("leaderboard", benchmarkBoard(club.Board{Game: "tictactoe"}))
	compare("last-page", benchmarkBoard(club.Board{Game: "tictactoe", Page: 999}))
	compare("high-scores", benchmarkBoard(club.Board{Game: "frogger", Mode: match.Live}))
	compare("stats", benchmarkStats)
	compare("export", benchmarkExport)
}

func benchmarkBoard(board club.Board) func(*testing.B, *club.Club) {
	return func(b *testing.B, busy *club.Club) {
		for b.Loop() {
			if page, err := busy.Leaderboard(b.Context(), busyGuild, board); err != nil || len(page.Rows) != club.PageSize {
				b.Fatal(page, err)
			}
		}
	}
}

func benchmarkStats(b *testing.B, busy *club.Club) {
	for b.Loop() {
		stats, err := busy.Stats(b.Context(), busyGuild, 0, busyMember, busyViewer)
		if err != nil || len(stats.Duels) != 2 || len(stats.Duels[0].History) != 100 {
			b.Fatal(stats, err)
		}
	}
}

func benchmarkExport(b *testing.B, busy *club.Club) {
	var parts, largest int
	peak := watchHeap()
	for b.Loop() {
		parts = 0
		for file, err := range busy.Export(b.Context(), busyGuild, busyViewer) {
			if err != nil {
				b.Fatal(err)
			}
			parts, largest = parts+1, max(largest, len(file.Data))
		}
	}
	b.ReportMetric(float64(peak())/(1<<20), "peak-heap-MiB")
	b.ReportMetric(float64(parts), "parts")
	b.ReportMetric(float64(largest)/(1<<20), "largest-MiB")
}

// watchHeap samples the heap, garbage included, until peak is called.
func watchHeap() (peak func() uint64) {
	runtime.GC()
	result := make(chan uint64)
	go func() {
		var most uint64
		for tick := time.Tick(5 * time.Millisecond); ; {
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			most = max(most, memory.HeapAlloc)
			select {
			case result <- most:
				return
			case <-tick:
			}
		}
	}()
	return func() uint64 { return <-result }
}
