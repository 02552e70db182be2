package club_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
)

// points is a game, and its state, that is over with these scores.
type points []int

func (p points) Seats() int                                       { return len(p) }
func (p points) Start(uint64) (games.State, error)                { return p, nil }
func (p points) Moves(games.Seat) []games.Move                    { return nil }
func (p points) Play(games.Seat, games.Move) (games.State, error) { return nil, games.ErrOver }
func (p points) Outcome() games.Outcome                           { return games.ByScore(p) }
func (p points) Scores() []int                                    { return p }

var partyBoard = club.Board{Game: "party", Party: true}

// newParty is one that was played out by A, B and so on, who all moved.
func (f *fixture) newParty(scores ...int) *match.Match {
	m := &match.Match{Record: *f.newMatch(home, match.Rules{Game: "party", Setup: "{}"}, "", "")}
	state, err := games.Series{Game: points(scores), BestOf: 1}.Start(0)
	f.ok(err)
	m.State, m.Players, m.Phase, m.Ending = state.(games.SeriesState), nil, match.Finished, match.PlayedOut
	for seat := range games.Seat(len(scores)) {
		m.Players = append(m.Players, match.Player{Member: ids.Member(rune('A' + seat))})
		m.Turns = append(m.Turns, games.Turn{Seat: seat, Move: games.Up})
	}
	if outcome := m.State.Outcome(); outcome.Won {
		m.Winner = m.Member(outcome.Winner)
	}
	return m
}

func (f *fixture) recordParty(m *match.Match) error {
	return f.db.Transact(f.t.Context(), func(tx *store.Store) error { return club.RecordParty(f.t.Context(), tx, m, f.now) })
}

func (f *fixture) party(scores ...int) *match.Match {
	m := f.newParty(scores...)
	f.ok(f.recordParty(m))
	return m
}

func TestAPartyCountsOnceForEachOfItsWinners(t *testing.T) {
	f := newFixture(t)
	f.party(3, 3, 1)
	f.party(0, 0, 0)
	f.party(1, 2)
	last := f.party(0, 1, 2)
	f.same("recorded twice", errors.Is(f.recordParty(last), store.ErrConflict), true)
	f.same("the table", f.page(home, partyBoard).Rows, []club.Row{
		{Rank: 1, Member: "B", Wins: 2, Played: 4}, {Rank: 2, Member: "C", Wins: 1, Played: 3}, {Rank: 2, Member: "A", Wins: 1, Played: 4},
	})
	f.same("another server's", f.page(away, partyBoard).Rows, []club.Row{})

	f.void(&last.Record)
	f.same("after the void", f.stats(home, "C", "C").Parties, []club.PartyStats{{Game: "party", Played: 2}})
	f.forget("B")
	_, err := f.CloseSeason(t.Context(), home, "manager", 1, "")
	f.ok(err)
	f.same("the new season", f.page(home, partyBoard).Rows, []club.Row{})
	f.same("its stats", f.stats(home, "A", "A").Parties, []club.PartyStats{})
	f.same("the old one", f.page(home, club.Board{Game: "party", Party: true, Season: 1}).Rows, []club.Row{{Rank: 1, Member: "A", Wins: 1, Played: 3}})
}

func TestAPartyWithNoRivalIsOnNoTable(t *testing.T) {
	f := newFixture(t)
	spoilers := map[string]func(m *match.Match, seat int){
		"computer": func(m *match.Match, seat int) { m.Players[seat].Member = ids.Computer(seat) },
		"left":     func(m *match.Match, seat int) { m.Players[seat].Out = true },
		"idle":     func(m *match.Match, seat int) { m.Turns[seat].Move = games.Wait },
	}
	for name, spoil := range spoilers {
		m := f.newParty(2, 1, 0)
		spoil(m, 1)
		spoil(m, 2)
		f.ok(f.recordParty(m))
		f.same(name, m.Verdict.Unrated, match.Uncontested)
	}
	abandoned := f.newParty(2, 1, 0)
	abandoned.Ending = match.Abandoned
	f.ok(f.recordParty(abandoned))
	f.same("the table", f.page(home, partyBoard).Rows, []club.Row{})
	f.same("the stats", f.stats(home, "A", "A").Parties, []club.PartyStats{{Game: "party", Practice: len(spoilers)}})
}

func TestAHundredWinnersArePagedAndExported(t *testing.T) {
	f := newFixture(t)
	for range 6 { // More than a batch of the export.
		f.party(slices.Repeat([]int{1}, 100)...)
	}
	page := f.page(home, club.Board{Game: "party", Party: true, Page: 99})
	f.same("the last page", fmt.Sprint(page.Number, len(page.Rows), page.Rows[9].Rank, page.Rows[9].Wins), "10 10 1 6")

	m := f.newParty(4, 1, 0)
	m.Players[2].Out = true
	f.ok(f.recordParty(m))
	_, err := f.db.Names().Keep(t.Context(), home, "A", names.New("=Ann", "", "ann"))
	f.ok(err)
	f.forget("B")
	_, rows := f.readExport(home)
	var got []string
	for _, row := range rows[600:] {
		got = append(got, strings.Join(row, "|"))
	}
	const party = "7|7|2026-03-01T12:00:00Z|1||party|played-out|"
	f.same("the last party", got, []string{
		party + "A||A|party||4||false|false|||||||'=Ann||'=Ann|1|false",
		party + "forgotten|||party||1||false|false||||||||||2|false",
		party + "C|||party||0||false|false||||||||||3|true",
	})
}
