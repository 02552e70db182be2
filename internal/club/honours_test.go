package club_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

func (f *fixture) closeSeason(number int) {
	f.t.Helper()
	_, err := f.CloseSeason(f.t.Context(), home, "manager", number, "")
	f.ok(err)
}

// hall spells out a page of the hall of fame, a podium a line.
func (f *fixture) hall(page int) (lines []string) {
	f.t.Helper()
	hall, err := f.HallOfFame(f.t.Context(), home, page)
	f.ok(err)
	for _, podium := range hall.Podiums {
		line := fmt.Sprintf("%d %s %s%s:", podium.Season, podium.Game, podium.Mode, podium.Format)
		for _, placing := range podium.Places {
			if placing.Member.Forgotten() {
				placing.Member = "erased"
			}
			line += fmt.Sprintf(" %d.%s", placing.Place, placing.Member)
		}
		lines = append(lines, line)
	}
	return lines
}

func (f *fixture) run(member ids.Member, score int) *match.Record {
	f.t.Helper()
	return f.finish(f.newMatch(home, match.Rules{Game: "frogger", Mode: match.Live}, member, ""), match.PlayedOut, "", score)
}

// roundRobin finishes one in which each player beats all who are listed later.
func (f *fixture) roundRobin(id string, players ...string) *tournament.Record {
	f.t.Helper()
	r := &tournament.Record{ID: ids.Tournament(id), Guild: home, Rules: match.Rules{Game: "gomoku"}}
	r.Format, r.Phase = tournament.RoundRobin, tournament.Lobby
	for _, player := range players {
		f.ok(r.Join(player))
	}
	f.ok(r.Start(func(string) float64 { return 0 }))
	for !r.Over() {
		for _, table := range r.Tables {
			if r.Seed(table.First) < r.Seed(table.Second) {
				r.Report(table.Serial, tournament.FirstWon)
			} else {
				r.Report(table.Serial, tournament.SecondWon)
			}
		}
		r.Advance()
	}
	f.ok(f.db.Honours().FixTournament(f.t.Context(), r, f.now))
	return r
}

func TestClosingASeasonFixesEachTopThreeWithTiesShared(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "a", "b")
	f.beat(home, "c", "d")
	f.beat(away, "x", "y")
	for member, score := range map[ids.Member]int{"a": 9, "b": 7, "c": 7, "d": 5} {
		f.run(member, score)
	}
	f.same("an open season", f.hall(1), []string{})
	f.closeSeason(1)
	f.run("d", 50)
	f.same("the hall", f.hall(1), []string{"1 frogger live: 1.a 2.b 2.c", "1 gomoku : 1.a 1.c 3.b 3.d"})
}

func TestAVoidCorrectsAPodiumAndErasureMovesNoOneUp(t *testing.T) {
	f := newFixture(t)
	f.run("gone", 99)
	f.run("a", 9)
	cheat := f.run("b", 8)
	f.run("c", 7)
	f.run("d", 6)
	f.forget("gone")
	f.closeSeason(1)
	f.forget("a")
	f.same("after an erasure", f.hall(1), []string{"1 frogger live: 1.erased 2.b 3.c"})
	f.void(cheat)
	f.same("after a void", f.hall(1), []string{"1 frogger live: 1.erased 2.c 3.d"})
}

func TestPointsAddUpOverASeasonsTournaments(t *testing.T) {
	f := newFixture(t)
	f.roundRobin("1", "a", "b", "c", "d")
	second := f.roundRobin("2", "c", "b")
	rows := func(season int) []store.Scorer {
		page, err := f.Points(t.Context(), home, season, 1)
		f.ok(err)
		return page.Rows
	}
	f.same("the table", rows(0), []store.Scorer{
		{Rank: 1, Member: "c", Points: 3 + 5, Played: 2, Wins: 1},
		{Rank: 1, Member: "b", Points: 5 + 3, Played: 2},
		{Rank: 3, Member: "a", Points: 7, Played: 1, Wins: 1},
		{Rank: 4, Member: "d", Points: 1, Played: 1},
	})

	f.closeSeason(1)
	f.ok(second.Correct(1, 1, tournament.SecondWon))
	f.ok(f.db.Honours().FixTournament(t.Context(), second, f.now))
	f.same("the corrected leader", rows(1)[0], store.Scorer{Rank: 1, Member: "b", Points: 10, Played: 2, Wins: 1})
	f.same("the next season", rows(2), []store.Scorer{})
}

func TestTheHallIsPagedNewestFirst(t *testing.T) {
	f := newFixture(t)
	for i := range club.PodiumsPerPage + 1 {
		f.now = f.now.AddDate(0, 0, 1)
		f.roundRobin(strconv.Itoa(i), "winner"+strconv.Itoa(i), "b")
	}
	f.same("a full page", len(f.hall(-1)), club.PodiumsPerPage)
	f.same("past the end", f.hall(99), []string{"1 gomoku round-robin: 1.winner0 2.b"})
}
