package tournament

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// workedExample is the Swiss in "Exercises in Tie-Breaking", by FIDE's Technical
// Commission (2023). Its games and tie-breaks are as the Sharly Chess project's tests give them.
//
// A round is a result and an opponent: +, - or = over the board, and W or L by forfeit.
// "bye" is a full point, "half" a half-point bye, and "." a round missed.
var workedExample = []struct {
	rounds                    string
	buchholz, sonnebornBerger float64
}{
	1:  {"+9 =13 =2 +15 =4", 12.5, 8},
	2:  {"+10 +7 =1 +16 =3", 13, 9.5},
	3:  {"=11 +6 +8 =4 =2", 15.5, 10.5},
	4:  {rounds: "+12 half +13 =3 =1"},
	5:  {"-13 -15 +11 =7 +10", 8.5, 4.25},
	6:  {"-14 -3 bye +10 +8", 11.5, 6}, // 12 and 6.5 before the limits of March 2026
	7:  {"+15 -2 -16 =5 -11", 14.5, 3.25},
	8:  {"=16 +14 -3 +13 -6", 13.5, 5.25},
	9:  {rounds: "-1 -10 half L11 bye"},
	10: {"-2 +9 -15 -6 -5", 13, 1.5},
	11: {"=3 -16 -5 W9 +7", 12.5, 4.75}, // 13.5 and 5.75 before them
	12: {"-4 bye W14 . .", 11.5, 4},
	13: {"+5 =1 -4 -8 -14", 14, 4.25},
	14: {"+6 -8 L12 . +13", 11, 4.5},
	15: {"-7 +5 +10 -1 -16", 12, 3.5},
	16: {"=8 +11 +7 -2 +15", 12.5, 7.25},
}

func TestFIDEsWorkedExample(t *testing.T) {
	swiss := started(t, Swiss, 5, 16)
	swiss.Round, swiss.Tables, swiss.Players = 5, nil, []Player{{ID: "house"}}
	for number, row := range workedExample[1:] {
		id := strconv.Itoa(number + 1)
		swiss.Players = append(swiss.Players, Player{ID: id})
		for round, entry := range strings.Fields(row.rounds) {
			table := Table{Round: round + 1, First: id, Second: entry[1:], Result: FirstWon, Forfeit: entry[0] == 'W'}
			switch {
			case entry == "bye":
				table.Second, table.Result = "", Bye
			case entry == "half": // We have no such bye. To the player's opponents, a draw is the same.
				table.Second, table.Result = "house", Drawn
			case entry[0] == '=' && id < table.Second:
				table.Result = Drawn
			case entry[0] != '+' && entry[0] != 'W':
				continue // The game is in the opponent's row.
			}
			swiss.Tables = append(swiss.Tables, table)
		}
	}
	for _, got := range swiss.Standings() {
		number, _ := strconv.Atoi(got.ID)
		if want := workedExample[number]; want.buchholz > 0 && (got.Buchholz != want.buchholz || got.SonnebornBerger != want.sonnebornBerger) {
			t.Errorf("player %s has %g and %g, want %+v", got.ID, got.Buchholz, got.SonnebornBerger, want)
		}
	}
}

func TestAStoredSwissKeepsTheTieBreaksThatItBeganWith(t *testing.T) {
	const stored = `{"format":"swiss","phase":"finished","round":3,"rounds":3,
		"players":[{"id":"A"},{"id":"B"},{"id":"C"},{"id":"D"},{"id":"E"}],"tables":[
		{"round":1,"first":"A","second":"C","result":"first"},{"round":1,"first":"B","second":"D","result":"first"},{"round":1,"first":"E","result":"bye"},
		{"round":2,"first":"A","second":"B","result":"draw"},{"round":2,"first":"E","second":"C","result":"draw"},{"round":2,"first":"D","result":"bye"},
		{"round":3,"first":"A","second":"D","result":"first"},{"round":3,"first":"E","second":"B","result":"first"},{"round":3,"first":"C","result":"bye"}]}`
	swiss := new(Tournament)
	must(t, json.Unmarshal([]byte(stored), swiss))
	wantRanks(t, swiss, "1A 2E 3B 4C 5D")
	swiss.FIDE = true
	wantRanks(t, swiss, "1E 2A 3C 4B 5D")
}

func randomSwiss(t *testing.T, random *rand.Rand, rounds, players int) *Tournament {
	swiss := started(t, Swiss, rounds, players)
	for swiss.Phase == Running {
		for _, table := range swiss.Pending() {
			swiss.Report(table.Serial, []Result{FirstWon, SecondWon, Drawn}[random.IntN(3)])
		}
		swiss.Advance()
	}
	return swiss
}

func TestAByeDoesNotDecideATieForFirstPlace(t *testing.T) {
	random, ties, lost := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 5000 {
		swiss := randomSwiss(t, random, 3, 5)
		top := swiss.Standings()
		hadBye := func(s Standing) bool { return s.Wins+s.Losses+s.Draws < swiss.Round }
		if top[0].Points == top[1].Points && top[1].Points > top[2].Points && hadBye(top[0]) != hadBye(top[1]) {
			if ties++; hadBye(top[1]) && top[1].Rank == 2 {
				lost++
			}
		}
	}
	t.Logf("the player with a bye lost %d of %d ties", lost, ties)
	if lost < ties/10 || lost > ties*9/10 || ties < 100 {
		t.Error("a bye all but decides a tie")
	}
}

func TestASwissPlaysItsAnnouncedRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for players := 3; players <= 10; players++ {
		for rounds := players / 2; rounds < players+players%2; rounds++ {
			for range 20 {
				if swiss := randomSwiss(t, random, rounds, players); swiss.Round != rounds {
					t.Fatalf("%d players had %d rounds of %d", players, swiss.Round, rounds)
				}
			}
		}
	}
}
