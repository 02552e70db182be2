package club_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

var gomoku = club.Board{Game: "gomoku"}

func TestWhichEndingsAreRated(t *testing.T) {
	f := newFixture(t)
	duel := match.Rules{Game: "gomoku"}
	for _, ending := range []match.Ending{match.Declined, match.Withdrawn, match.Expired, match.Abandoned, match.OutOfTime} {
		f.same(string(ending), f.finish(f.newMatch(home, duel, "A", "B"), ending, "", 0).Verdict, match.Verdict{})
	}
	computer := f.finish(f.newMatch(home, match.Rules{Game: "gomoku", Level: "hard"}, "A", "bot"), match.PlayedOut, "A", 0)
	f.same("against the computer", computer.Verdict, match.Verdict{Unrated: match.AgainstComputer})
	f.void(computer)
	f.same("a direct message", f.beat("", "A", "B").Verdict, match.Verdict{Unrated: match.OutsideServer})
	for _, ending := range []match.Ending{match.Resigned, match.OutOfTime} {
		f.same("no move", f.finish(f.newMatch(home, duel, "A", "B"), ending, "B", 0).Verdict, match.Verdict{Unrated: match.LoserNeverMoved})
	}
	f.same("the tables", append(f.page(home, gomoku).Rows, f.page("", gomoku).Rows...), []club.Row{})

	for _, ending := range []match.Ending{match.PlayedOut, match.Resigned, match.OutOfTime} {
		m := f.newMatch(ids.Guild(ending), duel, "A", "B")
		m.Turns = []games.Turn{{Seat: games.First, Move: "1,1"}}
		f.finish(m, ending, "B", 0)
		f.same(string(ending), f.stored(m.ID).Verdict,
			match.Verdict{Rated: true, Before: [2]int{1500, 1500}, After: [2]int{1338, 1662}, Provisional: [2]bool{true, true}})
	}
}

func TestAMatchCountsOnce(t *testing.T) {
	f := newFixture(t)
	m := f.beat(home, "A", "B")
	err := f.db.Transact(t.Context(), func(tx *store.Store) error { return club.Record(t.Context(), tx, m, club.Score{}, f.now) })
	f.same("a conflict", errors.Is(err, store.ErrConflict), true)
	f.same("wins", f.page(home, gomoku).Rows[0].Wins, 1)
}

func TestAPairsRatedGamesAreCappedEachClubDay(t *testing.T) {
	f := newFixture(t)
	f.setZone("Asia/Tokyo") // Midnight is at 15:00 UTC.
	first := f.beat(home, "A", "B")
	for range club.MaxRatedPerDay - 1 {
		f.same("under the cap", f.beat(home, "B", "A").Verdict.Rated, true)
	}
	over := f.beat(home, "A", "B")
	f.same("over the cap", over.Verdict, match.Verdict{Unrated: match.OverDailyCap})
	f.same("another opponent", f.beat(home, "A", "C").Verdict.Rated, true)
	f.same("another server", f.beat(away, "A", "B").Verdict.Rated, true)
	f.void(first)
	f.same("after a void makes room", f.stored(over.ID).Verdict.Rated, true)
	f.now = f.now.Add(3*time.Hour - time.Second)
	f.same("before midnight", f.beat(home, "A", "B").Verdict.Rated, false)
	f.now = f.now.Add(time.Second)
	f.same("at midnight", f.beat(home, "A", "B").Verdict.Rated, true)
}

func TestOneServerNeverSeesAnothers(t *testing.T) {
	f := newFixture(t)
	m := f.beat(home, "A", "B")
	f.dailyRun(home, "A", match.Live, 7)
	f.setZone("Asia/Tokyo")
	f.same("the ratings", f.page(away, gomoku).Rows, []club.Row{})
	f.same("the scores", f.page(away, club.Board{Game: "frogger", Mode: match.Live}).Rows, []club.Row{})
	f.same("the stats", f.stats(away, "A", "B"), club.Stats{Season: club.Season{Number: 1}})
	f.same("the daily", f.dailyTable(away), []club.DailyRow{})
	f.beat(away, "C", "D")
	for _, id := range []string{string(m.ID), string(m.Screen.Message), ""} {
		_, err := f.Void(t.Context(), away, "manager", id)
		f.refused(err, "No game")
	}
	_, err := f.CloseSeason(t.Context(), home, "manager", 1, "")
	f.ok(err)
	settings, err := f.Settings(t.Context(), away)
	f.ok(err)
	f.same("the settings", settings, club.Settings{Season: club.Season{Number: 1}})
	f.same("the actions", f.actions(away), []store.Deed{})
}

func TestLeaderboardPagesAreClamped(t *testing.T) {
	f := newFixture(t)
	for score := 1; score <= 20; score++ {
		f.dailyRun(home, ids.Member(fmt.Sprint(score)), match.Step, score)
		f.beat(home, ids.Member(fmt.Sprint(score%19)), "A")
	}
	for _, board := range []club.Board{gomoku, {Game: "frogger", Mode: match.Step}} {
		for asked, want := range map[int]int{-1: 1, 0: 1, 1: 1, 2: 2, 3: 2, math.MaxInt: 2} {
			board.Page = asked
			page := f.page(home, board)
			f.same(fmt.Sprint(board), []any{page.Number, page.More, len(page.Rows), page.Rows[0].Rank}, []any{want, want == 1, 10, want*10 - 9})
		}
	}
	f.same("the daily's rows", len(f.dailyTable(home)), 10)
}

func TestEqualPointsShareARankAcrossPages(t *testing.T) {
	f := newFixture(t)
	for i := range 8 {
		winner, loser := ids.Member(fmt.Sprint("winner", i)), ids.Member(fmt.Sprint("loser", i))
		f.beat(home, winner, loser)
		f.dailyRun(home, winner, match.Step, 20)
		f.dailyRun(home, loser, match.Step, 10)
	}
	for _, board := range []club.Board{gomoku, {Game: "frogger", Mode: match.Step}} {
		var ranks []int
		for board.Page = 1; board.Page <= 2; board.Page++ {
			for _, row := range f.page(home, board).Rows {
				ranks = append(ranks, row.Rank)
			}
		}
		f.same(board.Game, ranks, []int{1, 1, 1, 1, 1, 1, 1, 1, 9, 9, 9, 9, 9, 9, 9, 9})
	}
}

func TestStatsPutTheViewerFirstAndKeepTheLastRatings(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "A", "E")
	f.dailyRun(home, "A", match.Live, 7)
	f.same("after one game", f.stats(home, "A", "A"), club.Stats{
		Season: club.Season{Number: 1},
		Duels: []club.DuelStats{{
			Game: "gomoku", Rating: 1662, Provisional: true, Wins: 1, Streak: 1,
			Rivals: []club.Rival{{Member: "E", Wins: 1}}, History: []int{1500, 1662},
		}},
		Runs: []club.RunStats{{Game: "frogger", Mode: match.Live, Best: 7}},
	})
	var ratings []int
	for game := range 102 {
		f.now = f.now.Add(24 * time.Hour)
		ratings = append(ratings, f.beat(home, []ids.Member{"D", "D", "D", "C", "C", "B"}[game%6], "A").Verdict.After[1])
	}
	duel := f.stats(home, "A", "E").Duels[0]
	f.same("the history", duel.History, ratings[2:])
	f.same("the rivals", duel.Rivals, []club.Rival{{Member: "E", Wins: 1}, {Member: "D", Losses: 51}, {Member: "C", Losses: 34}})
}

func TestAClosedSeasonKeepsItsTable(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "A", "B")
	rows := f.page(home, gomoku).Rows
	_, err := f.CloseSeason(t.Context(), home, "manager", 1, strings.Repeat("é", 51))
	f.refused(err, "at most 50")
	closed, err := f.CloseSeason(t.Context(), home, "manager", 1, " Spring  term ")
	f.ok(err)
	f.same("the season", closed, club.Closed{Season: club.Season{Number: 1, Name: "Spring term"}})
	_, err = f.CloseSeason(t.Context(), home, "manager", 1, "Spring term")
	f.refused(err, "in season 2")
	f.same("the kept table", f.page(home, club.Board{Game: "gomoku", Season: 1}), club.Page{Season: closed.Season, Number: 1, Rows: rows})
	f.same("the new table", f.page(home, gomoku), club.Page{Season: club.Season{Number: 2}, Number: 1})
	_, err = f.Leaderboard(t.Context(), home, club.Board{Game: "gomoku", Season: 3})
	f.refused(err, "no season 3")
	f.same("the actions", f.actions(home), []store.Deed{{Code: store.ClosedSeason, Season: 1, SeasonName: "Spring term"}})
}

func TestAGameIsVoidedOnceByItsMessage(t *testing.T) {
	f := newFixture(t)
	m := f.beat(home, "A", "B")
	voided, err := f.Void(t.Context(), home, "manager", " "+string(m.Screen.Message)+" ")
	f.ok(err)
	f.same("the game", voided, club.Voided{Game: "gomoku", Members: []ids.Member{"A", "B"}})
	f.same("the stats", f.stats(home, "A", "B").Duels, []club.DuelStats{})
	_, err = f.Void(t.Context(), home, "manager", string(m.ID))
	f.refused(err, "already")
	f.same("the actions", f.actions(home), []store.Deed{{Code: store.VoidedGame, Game: "gomoku", Match: "1"}})
}

func TestVoidsDuringPlayAndOtherVoidsLoseNothing(t *testing.T) {
	f := newFixture(t)
	var doomed []*match.Record
	for range 8 {
		doomed = append(doomed, f.beat(home, "B", "A"))
	}
	var voids sync.WaitGroup
	for _, m := range doomed {
		voids.Go(func() {
			if _, err := f.Void(t.Context(), home, "manager", string(m.ID)); err != nil {
				t.Error(err)
			}
		})
	}
	var kept model
	for range 12 {
		kept = append(kept, played{record: f.beat(home, "A", "B"), season: 1})
	}
	voids.Wait()
	f.checkEveryTable(kept, map[ids.Guild]int{home: 1})
}
