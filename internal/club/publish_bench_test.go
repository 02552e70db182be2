package club_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/publish/page"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// BenchmarkPublish makes both files for a club with 1,000,000 results, more of
// the largest knockouts than a page takes, and the names that are longest once escaped.
func BenchmarkPublish(b *testing.B) {
	db := busyStore(b, 1_000_000)
	if err := db.Transact(b.Context(), func(tx *store.Store) error { return holdKnockouts(b.Context(), tx) }); err != nil {
		b.Fatal(err)
	}
	var html, json []byte
	makeFiles := func() {
		report, err := publish.New(db).Report(b.Context(), busyGuild, 0, "")
		if err == nil {
			html, err = page.HTML(report, phrase.Reader{})
		}
		if err == nil {
			json, err = report.JSON()
		}
		if err != nil || !report.MoreTournaments || max(len(html), len(json)) > 8<<20 {
			b.Errorf("files of %d and %d bytes: %v", len(html), len(json), err)
		}
	}
	peak := watchHeap()
	for b.Loop() {
		makeFiles()
	}
	b.ReportMetric(float64(peak())/(1<<20), "peak-heap-MiB")
	b.ReportMetric(float64(len(html))/(1<<20), "page-MiB")
	b.ReportMetric(float64(len(json))/(1<<20), "json-MiB")

	alone := timeClicks(b, club.New(db))
	publishing, stop := context.WithCancel(b.Context())
	var publisher sync.WaitGroup
	publisher.Go(func() {
		for publishing.Err() == nil {
			makeFiles()
		}
	})
	beside := timeClicks(b, club.New(db))
	stop()
	publisher.Wait()
	b.ReportMetric(float64(beside[len(beside)/2])/float64(alone[len(alone)/2]), "median-click-ratio")
	b.ReportMetric(beside[len(beside)-1].Seconds()*1000, "slowest-click-ms")
}

// timeClicks times what clicks ask of the database, a commit and a report, and sorts the times.
func timeClicks(b *testing.B, busy *club.Club) []time.Duration {
	times := make([]time.Duration, 500)
	for i := range times {
		start := time.Now()
		err := busy.LogPublishing(b.Context(), busyGuild, busyViewer, 1)
		if err == nil {
			_, err = busy.Leaderboard(b.Context(), busyGuild, club.Board{Game: "tictactoe"})
		}
		if times[i] = time.Since(start); err != nil {
			b.Error(err)
		}
		time.Sleep(2 * time.Millisecond)
	}
	slices.Sort(times)
	return times
}

func holdKnockouts(ctx context.Context, tx *store.Store) error {
	held := &tournament.Record{Guild: busyGuild, Rules: match.Rules{Game: "tictactoe"}}
	held.Format, held.Phase = tournament.Knockout, tournament.Lobby
	for i := range int64(256) {
		member := strconv.FormatInt(900000000000000000+i, 10)
		if err := held.Join(member); err != nil {
			return err
		}
		if _, err := tx.Names().Keep(ctx, busyGuild, ids.Member(member), names.Name{Display: strings.Repeat("&", 32)}); err != nil {
			return err
		}
	}
	if err := held.Start(func(string) float64 { return 0 }); err != nil {
		return err
	}
	for ; !held.Over(); held.Advance() {
		for _, table := range held.Pending() {
			held.Report(table.Serial, tournament.FirstWon)
		}
	}
	for i := range 50 {
		held.ID = ids.Tournament(strconv.Itoa(i + 1))
		if err := tx.Tournaments().Create(ctx, held); err != nil {
			return err
		}
		if err := tx.Honours().FixTournament(ctx, held, time.Now()); err != nil {
			return err
		}
	}
	return nil
}
