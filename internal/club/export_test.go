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
	"github.com/clubcade/clubcade/internal/store"
)

// exportTest is a club whose exports are read back.
type exportTest struct {
	*testing.T
	*club.Club
	db *store.Store
}

func newExportTest(t *testing.T) exportTest {
	db, err := store.Open(t.Context(), t.TempDir()+"/club.db")
	e := exportTest{t, club.New(db), db}
	e.check(err)
	t.Cleanup(func() { db.Close() })
	return e
}

func (e exportTest) check(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

// finish records a game with A in the first seat.
func (e exportTest) finish(guild store.GuildID, id store.MatchID, rules store.Rules, second, winner store.MemberID) {
	e.Helper()
	match := &store.Match{
		ID: id, Guild: guild, Rules: rules, Phase: store.Finished, Ending: store.PlayedOut,
		Players: [2]store.Player{{Member: "A"}, {Member: second}}, Winner: winner,
	}
	evening := time.Date(2026, 3, 1, 20, 30, 0, 0, time.FixedZone("", 2*60*60))
	e.check(e.db.Transact(e.Context(), func(tx *store.Store) error { return club.Record(e.Context(), tx, match, 40, evening) }))
}

// read returns the names of an export's files, and their rows without the headers.
func (e exportTest) read(guild store.GuildID) (names []string, rows [][]string) {
	e.Helper()
	for file, err := range e.Export(e.Context(), guild, "M") {
		e.check(err)
		if len(file.Data) >= 8<<20 {
			e.Errorf("%s has %d bytes", file.Name, len(file.Data))
		}
		var text io.Reader = bytes.NewReader(file.Data)
		if name, zipped := strings.CutSuffix(file.Name, ".zip"); zipped {
			archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
			e.check(err)
			text, err = archive.Open(name + ".csv")
			e.check(err)
		}
		records, err := csv.NewReader(text).ReadAll()
		e.check(err)
		if records[0][0] != "\ufeffnumber" {
			e.Errorf("%s starts with %q", file.Name, records[0])
		}
		names, rows = append(names, file.Name), append(rows, records[1:]...)
	}
	return names, rows
}

func TestAnExportHoldsEveryResultOfItsServer(t *testing.T) {
	e, ctx := newExportTest(t), t.Context()
	duel := store.Rules{Kind: "rps"}
	e.finish("1", "11", duel, "B", "B")
	e.finish("2", "12", duel, "B", "A")
	_, err := e.CloseSeason(ctx, "1", "M", 1, `Été, "one"`)
	e.check(err)
	e.finish("1", "13", duel, "C", "")
	e.finish("1", "14", store.Rules{Kind: "frogger", Mode: store.Step}, "", "")
	e.finish("1", "15", store.Rules{Kind: "tictactoe", Level: "hard"}, "bot", "bot")
	_, rows := e.read("1")
	_, err = e.Void(ctx, "1", "M", rows[1][1])
	e.check(err)
	e.check(e.Forget(ctx, "C"))

	var got []string
	_, rows = e.read("1")
	for _, row := range rows {
		got = append(got, strings.Join(row, "|"))
	}
	want := []string{
		`1|11|2026-03-01T18:30:00Z|1|Été, "one"|rps|played-out|A|B|B|second||||false|true||1500|1338|1500|1662`,
		"2|13|2026-03-01T18:30:00Z|2||rps|played-out|A|forgotten||draw||||true|false|a manager voided it||||",
		"3|14|2026-03-01T18:30:00Z|2||frogger|played-out|A||||step|40||false|false|||||",
		"4|15|2026-03-01T18:30:00Z|2||tictactoe|played-out|A|computer|computer|second|||hard|false|false|it was against the computer||||",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if actions, err := e.Actions(ctx, "1"); err != nil || actions[0].By != "M" || actions[0].What != "exported the results" {
		t.Errorf("the actions are %v, %v", actions, err)
	}
}

func TestAnExportOfNothingIsAHeader(t *testing.T) {
	if names, rows := newExportTest(t).read("1"); !slices.Equal(names, []string{"results.csv"}) || len(rows) != 0 {
		t.Errorf("got %v with %v", names, rows)
	}
}

func TestAnExportNeedsAServer(t *testing.T) {
	var errs []error
	for _, err := range newExportTest(t).Export(t.Context(), "", "M") {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], club.ErrNoServer) {
		t.Errorf("got %v", errs)
	}
}

func TestASeasonsNameStaysTextInASpreadsheet(t *testing.T) {
	e := newExportTest(t)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(1)": "'@SUM(1)", "\t=1": "'=1", "a;=1+1": "a;'=1+1", "2026-27": "2026-27",
	} {
		guild := store.GuildID(name)
		e.finish(guild, store.MatchID(name), store.Rules{Kind: "rps"}, "B", "A")
		_, err := e.CloseSeason(t.Context(), guild, "M", 1, name)
		e.check(err)
		if _, rows := e.read(guild); rows[0][4] != want {
			t.Errorf("%q is written %q, want %q", name, rows[0][4], want)
		}
	}
}

func TestALargeExportIsZippedInPartsAndLosesNoRow(t *testing.T) {
	// Long random ids fill several parts with few rows.
	const games = 8_000
	e := newExportTest(t)
	e.check(e.db.Transact(t.Context(), func(tx *store.Store) error {
		dice, noise := rand.NewChaCha8([32]byte{}), make([]byte, 1100)
		for number := range int64(games) {
			_, _ = dice.Read(noise) // It never fails.
			result := store.Result{Ladder: store.Ladder{Guild: "1", Season: 1}, Number: number + 1}
			result.Match = store.MatchID(base64.StdEncoding.EncodeToString(noise))
			e.check(tx.AddResult(t.Context(), result))
		}
		return nil
	}))
	names, rows := e.read("1")
	if !slices.Equal(names, []string{"results-001.zip", "results-002.zip"}) || len(rows) != games {
		t.Fatalf("got %d rows in %v", len(rows), names)
	}
	for i, row := range rows {
		if row[0] != strconv.Itoa(i+1) {
			t.Fatalf("row %d is result %s", i+1, row[0])
		}
	}
}
