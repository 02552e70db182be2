package club_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
)

// recordEvening records a game with A in the first seat.
func (f *fixture) recordEvening(guild ids.Guild, id ids.Match, rules match.Rules, second, winner ids.Member) {
	f.t.Helper()
	m := &match.Record{
		ID: id, Guild: guild, Rules: rules, Phase: match.Finished, Ending: match.PlayedOut,
		Players: []match.Player{{Member: "A"}, {Member: second}}, Winner: winner,
	}
	evening := time.Date(2026, 3, 1, 20, 30, 0, 0, time.FixedZone("", 2*60*60))
	f.ok(f.db.Transact(f.t.Context(), func(tx *store.Store) error { return club.Record(f.t.Context(), tx, m, club.Score{Points: 40}, evening) }))
}

// readExport returns the names of an export's files, and their rows without the headers.
func (f *fixture) readExport(guild ids.Guild) (names []string, rows [][]string) {
	f.t.Helper()
	for file, err := range f.Export(f.t.Context(), guild, "M") {
		f.ok(err)
		if len(file.Data) >= 8<<20 {
			f.t.Errorf("%s has %d bytes", file.Name, len(file.Data))
		}
		var text io.Reader = bytes.NewReader(file.Data)
		if name, zipped := strings.CutSuffix(file.Name, ".zip"); zipped {
			archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
			f.ok(err)
			text, err = archive.Open(name + ".csv")
			f.ok(err)
		}
		records, err := csv.NewReader(text).ReadAll()
		f.ok(err)
		if records[0][0] != "\ufeffnumber" {
			f.t.Errorf("%s starts with %q", file.Name, records[0])
		}
		names, rows = append(names, file.Name), append(rows, records[1:]...)
	}
	return names, rows
}

func TestAnExportHoldsEveryResultOfItsServer(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	duel := match.Rules{Game: "rps"}
	f.recordEvening("1", "11", duel, "B", "B")
	f.recordEvening("2", "12", duel, "B", "A")
	_, err := f.CloseSeason(ctx, "1", "M", 1, `Été, "one"`)
	f.ok(err)
	f.recordEvening("1", "13", duel, "C", "")
	f.recordEvening("1", "14", match.Rules{Game: "frogger", Mode: match.Step}, "", "")
	f.recordEvening("1", "15", match.Rules{Game: "tictactoe", Level: "hard"}, "bot", "bot")
	_, rows := f.readExport("1")
	_, err = f.Void(ctx, "1", "M", rows[1][1])
	f.ok(err)
	for member, name := range map[ids.Member]string{"A": "=1+1", "B": "Blue", "C": "Green"} {
		_, err = f.db.Names().Keep(ctx, "1", member, names.New(name, "", "user"))
		f.ok(err)
	}
	f.forget("C")

	var got []string
	_, rows = f.readExport("1")
	for _, row := range rows {
		got = append(got, strings.Join(row, "|"))
	}
	want := []string{
		`1|11|2026-03-01T18:30:00Z|1|Été, "one"|rps|played-out|A|B|B|second||||false|true||1500|1338|1500|1662||'=1+1|Blue|Blue||`,
		"2|13|2026-03-01T18:30:00Z|2||rps|played-out|A|forgotten||draw||||true|false|a manager voided it||||||'=1+1||||",
		"3|14|2026-03-01T18:30:00Z|2||frogger|played-out|A||||step|40||false|false||||||1|'=1+1||||",
		"4|15|2026-03-01T18:30:00Z|2||tictactoe|played-out|A|computer|computer|second|||hard|false|false|it was against the computer||||||'=1+1||||",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if actions, err := f.Actions(ctx, "1", store.LogPlace{}, 1); err != nil || actions[0].By != "M" || actions[0].What[0].Code != store.ExportedResults {
		t.Errorf("the actions are %v, %v", actions, err)
	}
}

func TestAnExportOfNothingIsAHeader(t *testing.T) {
	if names, rows := newFixture(t).readExport("1"); !slices.Equal(names, []string{"results.csv"}) || len(rows) != 0 {
		t.Errorf("got %v with %v", names, rows)
	}
}

func TestAnExportNeedsAServer(t *testing.T) {
	var errs []error
	for _, err := range newFixture(t).Export(t.Context(), "", "M") {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], club.ErrNoServer) {
		t.Errorf("got %v", errs)
	}
}

func TestASeasonsNameStaysTextInASpreadsheet(t *testing.T) {
	f := newFixture(t)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(1)": "'@SUM(1)", "\t=1": "'=1", "a;=1+1": "a;'=1+1", "2026-27": "2026-27",
	} {
		guild := ids.Guild(name)
		f.recordEvening(guild, ids.Match(name), match.Rules{Game: "rps"}, "B", "A")
		_, err := f.CloseSeason(t.Context(), guild, "M", 1, name)
		f.ok(err)
		if _, rows := f.readExport(guild); rows[0][4] != want {
			t.Errorf("%q is written %q, want %q", name, rows[0][4], want)
		}
	}
}

func TestALargeExportIsZippedInPartsAndLosesNoRow(t *testing.T) {
	// Long random ids fill several parts with few rows.
	const games = 8_000
	f := newFixture(t)
	f.ok(f.db.Transact(t.Context(), func(tx *store.Store) error {
		dice, noise := rand.NewChaCha8([32]byte{}), make([]byte, 1100)
		for number := range int64(games) {
			_, _ = dice.Read(noise) // It never fails.
			result := store.Result{Ladder: store.Ladder{Guild: "1", Season: 1}, Number: number + 1}
			result.Match = ids.Match(base64.StdEncoding.EncodeToString(noise))
			f.ok(tx.Results().Add(t.Context(), result))
		}
		return nil
	}))
	names, rows := f.readExport("1")
	if !slices.Equal(names, []string{"results-001.zip", "results-002.zip"}) || len(rows) != games {
		t.Fatalf("got %d rows in %v", len(rows), names)
	}
	for i, row := range rows {
		if row[0] != strconv.Itoa(i+1) {
			t.Fatalf("row %d is result %s", i+1, row[0])
		}
	}
}
