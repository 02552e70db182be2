package store_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/internal/tournament"
)

// busyFile has rows in every table, and is still open, so some are only in its log.
func busyFile(t *testing.T) string {
	t.Helper()
	path, ctx, at := storetest.File(t), t.Context(), time.UnixMilli(1772388000123)
	ladder, tally := store.Ladder{Guild: "1", Season: 2, Game: "gomoku"}, store.Tally{Wins: 1, Losses: 2, Draws: 3}
	m := duel("1", "A", "B")
	m.Rules = match.Rules{Seed: 1<<63 + 1, Daily: "2026-03-01", Options: `{"size":"\n?"}`}
	m.Turns, m.Checked = []games.Turn{{Move: "1,1"}, {Seat: games.Second, Move: "2,2"}}, true
	must(t, open(t, path).Transact(ctx, func(tx *store.Store) error {
		must(t, tx.Matches().Create(ctx, m))
		must(t, tx.Matches().AddToHistory(ctx, m, at, "A"))
		must(t, tx.Parties().Add(ctx, store.Result{Ladder: ladder, Number: 1}, []store.PartyPlayer{{Member: "A", Won: true}, {Seat: 1, Member: "B", Left: true}}))
		_, err := tx.Names().Keep(ctx, m.Guild, "A", names.Name{Display: "Zoë 🐸", Username: "zoe"})
		must(t, err)
		must(t, tx.Limits().Add(ctx, "1", "hash", 2, at))
		must(t, tx.CommandGuilds().Add(ctx, "007"))
		must(t, tx.Clubs().Save(ctx, store.Club{Guild: "1", Secret: "s", RPSMoves: []string{"🪨", "café"}}))
		must(t, tx.Clubs().NameSeason(ctx, "1", 1, `It's \N "over"`, at))
		must(t, tx.Actions().Add(ctx, "1", store.Action{At: at, By: "A", What: []store.Deed{{Code: store.ClosedSeason, Season: 1}}}))
		must(t, tx.Standings().Save(ctx, store.Standing{Ladder: ladder, Member: "A", Rating: 1500 + math.Pi, Deviation: 350, Volatility: 1e-7 / 3, Tally: tally}))
		must(t, tx.Rivalries().Save(ctx, store.Rivalry{Ladder: ladder, Member: "A", Rival: "B", Tally: tally}))
		must(t, tx.HighScores().Save(ctx, store.HighScore{Ladder: ladder, Member: "A", Score: math.MaxInt, Number: 1}))
		for i := range 401 { // Two batches and a bit.
			must(t, tx.Results().Add(ctx, store.Result{Ladder: ladder, Number: int64(i + 1), Match: ids.Match(strconv.Itoa(i)), Voided: i%2 == 0}))
		}
		return tx.Tournaments().Create(ctx, &tournament.Record{ID: "2", DueAt: at})
	}))
	storetest.Exec(t, path, `
		INSERT INTO announcements VALUES ('a', '1', 'morning', '2026-03-01', 1, '2', '3', 't', 4, 5, 6, 7, 8, '9', '10', 11, 'de', 'ja');
		INSERT INTO role_holders VALUES ('1', '2', 'A', TRUE);
		INSERT INTO club_faults VALUES ('1', 'role', 'gone', '2', FALSE);
		INSERT INTO honours VALUES ('1', 1, 'gomoku', 'rating', '', '', '', 2, 'A', 1, 1662);
		INSERT INTO jobs VALUES ('j', 1, 'forget', '1', 2, '3,4', 'B', 'x', TRUE, 'matches', '5', 'w', 6);
		INSERT INTO unnamed VALUES ('1', 'A')`)
	return path
}

// rowsOf returns a query's rows as sorted text, with booleans as SQLite has them.
func rowsOf(t *testing.T, url, query string) (lines []string) {
	t.Helper()
	db := storetest.Connect(t, url)
	defer db.Close()
	rows, err := db.QueryContext(t.Context(), query)
	must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(t, err)
	values, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		must(t, rows.Scan(targets...))
		line := ""
		for i, value := range values {
			if flag, ok := value.(bool); ok {
				value = map[bool]int{true: 1}[flag]
			}
			line += fmt.Sprintf("%s=%#v ", columns[i], value)
		}
		lines = append(lines, line)
	}
	must(t, rows.Err())
	slices.Sort(lines)
	return lines
}

func TestACopyHoldsEveryRowOfEveryTable(t *testing.T) {
	url := storetest.Postgres(t)
	path := busyFile(t)
	_, err := open(t, url).Replicas().ReportUptime(t.Context(), store.Shards{IDs: []int{0}, Count: 1}, time.UnixMilli(1), time.Second, time.Time{})
	must(t, err)
	_, err = open(t, url).Replicas().ClaimIdentify(t.Context(), 0, time.UnixMilli(1), time.UnixMilli(2))
	must(t, err)
	copied, err := store.Copy(t.Context(), path, url)
	must(t, err)
	_, err = store.Copy(t.Context(), path, url)
	wantError(t, err, "not empty")

	total := 0
	for _, line := range rowsOf(t, path, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('clubcade_migrations', 'sqlite_sequence', 'uptime', 'identify_turns')") {
		table := line[len("name="):]
		want := rowsOf(t, path, "SELECT * FROM "+table)
		if len(want) == 0 {
			t.Errorf("%s needs a row in busyFile", table)
		}
		if diff := cmp.Diff(want, rowsOf(t, url, "SELECT * FROM "+table)); diff != "" {
			t.Errorf("%s (-SQLite +PostgreSQL):\n%s", table, diff)
		}
		total += len(want)
	}
	if copied != total {
		t.Errorf("it counted %d rows of %d", copied, total)
	}
	db := open(t, url)
	m, err := db.Matches().CasualOf(t.Context(), "9", "B")
	must(t, err)
	must(t, db.Matches().Save(t.Context(), m))
}

func TestACopyThatFailsLeavesNothing(t *testing.T) {
	url := storetest.Postgres(t)
	path := busyFile(t)
	storetest.Exec(t, path, "UPDATE tournaments SET due_at = 'soon'")
	_, err := store.Copy(t.Context(), path, url)
	wantError(t, err, "tournaments")
	if tables := rowsOf(t, url, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"); tables != nil {
		t.Errorf("it left %v", tables)
	}
	_, err = store.Copy(t.Context(), firstFormatFile(t), url)
	wantError(t, err, "format is older")
}
