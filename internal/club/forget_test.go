package club_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// copiesOf counts an id in the database's file and its log.
func (f *fixture) copiesOf(member ids.Member) (copies int) {
	f.t.Helper()
	paths, err := filepath.Glob(f.path + "*")
	f.ok(err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		f.ok(err)
		copies += bytes.Count(data, []byte(member))
	}
	return copies
}

// Enough is played for pages to split and merge, which copies rows about.
func TestAForgottenIdIsNowhereInTheFiles(t *testing.T) {
	f, chance := fixtureAt(t, storetest.File(t)), rand.New(rand.NewPCG(1, 2))
	members := make([]ids.Member, 30)
	for i := range members {
		members[i] = ids.Member(fmt.Sprint(1e17 + chance.Int64N(8e17)))
		for _, guild := range []ids.Guild{home, away} {
			f.dailyRun(guild, members[i], match.Live, i+1)
			_, err := f.CloseSeason(t.Context(), guild, members[i], i+1, "")
			f.ok(err)
		}
	}
	for game := range 600 {
		order := chance.Perm(len(members))
		f.now = f.now.Add(time.Hour)
		f.beat([]ids.Guild{home, away, ""}[game%3], members[order[0]], members[order[1]])
	}
	invitation := f.newMatch(home, match.Rules{Game: "gomoku"}, members[1], members[0])
	invitation.Phase = match.Lobby
	f.ok(f.db.Matches().Create(t.Context(), invitation))

	for i, member := range members {
		f.same("found beforehand", f.copiesOf(member) > 0, true)
		f.forget(member)
		if copies := f.copiesOf(member); copies > 0 {
			t.Errorf("%d copies of member %d are left", copies, i)
		}
	}

	raw, err := sql.Open("sqlite", f.path)
	f.ok(err)
	defer raw.Close()
	var integrity string
	var wins int
	f.ok(raw.QueryRowContext(t.Context(), "SELECT integrity_check, (SELECT sum(wins) FROM standings) FROM pragma_integrity_check").Scan(&integrity, &wins))
	f.same("the file afterwards", []any{integrity, wins}, []any{"ok", 400})
}

func TestForgettingLeavesTheOpponentsRecord(t *testing.T) {
	f := newFixture(t)
	m := f.beat(home, "A", "B")
	f.dailyRun(home, "A", match.Live, 7)
	f.forget("A")

	erased := f.stored(m.ID)
	f.same("the match", erased.Winner.Forgotten() && erased.Winner == erased.Players[0].Member && erased.Version > m.Version, true)
	f.same("the ratings", f.page(home, gomoku).Rows, []club.Row{{Rank: 1, Member: "B", Points: 1338, Provisional: true, Losses: 1}})
	f.same("the rivals", f.stats(home, "B", "A").Duels[0].Rivals, []club.Rival{{Member: erased.Winner, Losses: 1}})
	f.same("the daily", f.dailyTable(home), []club.DailyRow{})
	f.same("their stats", f.stats(home, "A", "A"), club.Stats{Season: club.Season{Number: 1}})
}

func TestAFileTooLargeToRebuildWhileMovesWaitIsRebuiltAtTheNextStart(t *testing.T) {
	const member, stray = "900000000000000001", "900000000000000002"
	f := fixtureAt(t, storetest.File(t))
	f.beat(home, member, "B")
	leaveStrayCopies := func() {
		storetest.Exec(t, f.path, "CREATE TABLE padding AS SELECT zeroblob(5 << 20), '"+stray+"'; DROP TABLE padding")
	}
	leaveStrayCopies()
	f.forget(member)
	f.same("not rebuilt yet", f.copiesOf(stray) > 0, true)
	f.restart()
	f.same("copies after a start", f.copiesOf(stray)+f.copiesOf(member), 0)

	leaveStrayCopies()
	f.restart()
	f.same("not rebuilt at every start", f.copiesOf(stray) > 0, true)
}
