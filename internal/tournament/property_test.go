package tournament

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

var matchResults = []Result{FirstWon, SecondWon, FirstWon, SecondWon, Drawn, Drawn, NeitherWon}

// night is a tournament in which anything may happen.
type night struct {
	*Tournament
	test    *testing.T
	random  *rand.Rand
	serials map[int]Table   // what each serial stood for when it was first pending
	wasOut  map[string]bool // a correction can bring a dropped player back
}

func TestEveryTournamentKeepsItsRulesAndEnds(t *testing.T) {
	for _, format := range Formats {
		for players := 2; players <= effort.Pick(33, 64); players++ {
			t.Run(fmt.Sprint(format, "/", players), func(t *testing.T) {
				t.Parallel()
				for seed := range max(1, 40/players) {
					random := rand.New(rand.NewPCG(uint64(players), uint64(seed)))
					rounds := 0
					if format == Swiss {
						rounds = random.IntN(2) * random.IntN(16)
					}
					n := night{started(t, format, rounds, players), t, random, map[int]Table{}, map[string]bool{}}
					n.play()
				}
			})
		}
	}
}

func (n *night) play() {
	for steps := 0; n.Phase != Finished; steps++ {
		if steps > 5000 {
			n.test.Fatal("the tournament does not end")
		}
		n.step()
		if n.Rounds > 16 { // a whole round in each step keeps a big round robin quick
			n.report(len(n.Players))
			n.Advance()
		}
		n.reload()
		n.checkPending()
	}
	n.correct()
	n.checkTables()
	n.checkStandings()
}

func (n *night) step() {
	switch roll := n.random.IntN(20); {
	case roll == 0:
		n.try(func() error { return n.Leave(n.Players[n.random.IntN(len(n.Players))].ID) })
	case roll == 1:
		n.try(func() error { return n.Join(fmt.Sprint("late", n.random.IntN(8))) })
	case roll < 5:
		n.correct()
	case roll == 5:
		n.try(n.Pause)
	case n.Phase == Paused && roll < 12:
		n.try(n.Resume)
	case len(n.Pending()) == 0:
		if want := n.Phase == Running; n.Advance() != want {
			n.test.Fatalf("Advance is not %t", want)
		}
	default:
		n.report(1 + len(n.Players)/8)
	}
}

// report ends up to that many tables, in any order.
func (n *night) report(tables int) {
	pending := n.Pending()
	n.random.Shuffle(len(pending), func(i, j int) { pending[i], pending[j] = pending[j], pending[i] })
	for _, table := range pending[:min(len(pending), tables)] {
		result := matchResults[n.random.IntN(len(matchResults))]
		var noShows []string
		if n.random.IntN(n.Rounds+1) == 0 {
			noShows = map[Result][]string{FirstWon: {table.Second}, SecondWon: {table.First}, NeitherWon: {table.First, table.Second}}[result]
		}
		if !n.Report(table.Serial, result, noShows...) || n.Report(table.Serial, result) {
			n.test.Fatalf("%+v did not take exactly one report", table)
		}
	}
}

func (n *night) correct() {
	for _, player := range n.Players {
		n.wasOut[player.ID] = n.wasOut[player.ID] || player.Out
	}
	table := n.Tables[n.random.IntN(len(n.Tables))]
	n.try(func() error {
		return n.Correct(table.Round, table.Number, matchResults[n.random.IntN(len(matchResults))])
	})
}

func (n *night) try(call func() error) { _ = attempt(n.test, n.Tournament, call) }

// attempt checks that a refusal is fit for a member and changes nothing.
func attempt(t *testing.T, tournament *Tournament, call func() error) error {
	t.Helper()
	before := *tournament
	before.Players, before.Tables = slices.Clone(before.Players), slices.Clone(before.Tables)
	err := call()
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[games.Refusal](err); !ok || strings.Contains(err.Error(), "wins") || strings.Contains(err.Error(), "won") {
		t.Fatalf("%q is not a plain refusal", err)
	}
	if !reflect.DeepEqual(&before, tournament) {
		t.Fatalf("%q changed the tournament", err)
	}
	return err
}

// reload goes on with a copy that has been through JSON.
func (n *night) reload() {
	text, err := json.Marshal(n.Tournament)
	must(n.test, err)
	loaded := new(Tournament)
	must(n.test, json.Unmarshal(text, loaded))
	if !reflect.DeepEqual(loaded, n.Tournament) {
		n.test.Fatalf("JSON changed the tournament: %s", text)
	}
	n.Tournament = loaded
}

func (n *night) checkPending() {
	for _, table := range n.Pending() {
		if table.Round != n.Round || n.isOut(table.First) || n.isOut(table.Second) {
			n.test.Fatalf("%+v should not be pending", table)
		}
		if earlier, seen := n.serials[table.Serial]; seen && earlier != table {
			n.test.Fatalf("%+v has the serial of %+v", table, earlier)
		}
		n.serials[table.Serial] = table
	}
}

func (n *night) checkTables() {
	met, lastRound, balance := map[[2]string]bool{}, map[string]int{}, map[string]int{}
	for _, table := range n.Tables {
		// A bye is a meeting with "", so a second bye is a rematch too.
		meeting := [2]string{min(table.First, table.Second), max(table.First, table.Second)}
		if met[meeting] || table.Result == Pending || (table.Second == "") != (table.Result == Bye) {
			n.test.Fatalf("%+v is a rematch or has the wrong result", table)
		}
		met[meeting] = true
		for seat, id := range []string{table.First, table.Second} {
			if id == "" {
				continue
			}
			if table.Result != Bye {
				balance[id] += 1 - 2*seat
			}
			if lastRound[id] == table.Round || n.Format == Swiss && max(balance[id], -balance[id]) > 2 {
				n.test.Fatalf("%+v seats %s twice, or at a balance of %d", table, id, balance[id])
			}
			lastRound[id] = table.Round
			if n.Format == Knockout && table.Round > 1 && id != n.Through(*n.table(table.Round-1, 2*table.Number-1+seat)) {
				n.test.Fatalf("%s did not earn a seat at %+v", id, table)
			}
		}
		if n.Format == Knockout && table.Result == Bye && n.Seed(table.First) > 1<<n.Rounds-len(n.Players) {
			n.test.Fatalf("%+v is a bye for a low seed", table)
		}
	}
	for _, player := range n.Players {
		if n.Format == Swiss && !n.wasOut[player.ID] && lastRound[player.ID] != n.Round && !strings.HasPrefix(player.ID, "late") {
			n.test.Fatalf("%s was left out of the last round", player.ID)
		}
	}
	if size := len(n.Players) + len(n.Players)%2; n.Format == RoundRobin && len(met) != size*(size-1)/2 {
		n.test.Fatalf("only %d meetings", len(met))
	}
}

func (n *night) checkStandings() {
	standings := n.Standings()
	points := 0.0
	for _, table := range n.Tables {
		if table.Result != NeitherWon && (table.Result != Bye || n.Format == Swiss) {
			points++
		}
	}
	for i, standing := range standings {
		points -= standing.Points
		if n.Format != Knockout && i > 0 && standing.Points > standings[i-1].Points {
			n.test.Fatalf("out of order: %+v", standings)
		}
	}
	if points != 0 || len(standings) != len(n.Players) {
		n.test.Fatalf("the standings do not add up: %+v", standings)
	}
	if n.Format == Knockout && (standings[0].ID != n.Through(n.Tables[len(n.Tables)-1]) || standings[1].Rank != 2) {
		n.test.Fatalf("the final did not decide first place: %+v", standings)
	}
}
