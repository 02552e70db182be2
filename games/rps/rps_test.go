package rps_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/rps"
)

var five = rps.List{"rock", "paper", "scissors", "Spock", "lizard"}

func listOf(n int) rps.List {
	list := make(rps.List, n)
	for i := range list {
		list[i] = fmt.Sprint("move ", i)
	}
	return list
}

func wantRefusal(t *testing.T, input string, err error, want string) {
	t.Helper()
	if refusal, _ := errors.AsType[games.Refusal](err); !strings.Contains(string(refusal), want) {
		t.Errorf("%.40q: got %v, want a refusal with %q", input, err, want)
	}
}

func TestContract(t *testing.T) {
	for _, list := range []rps.List{rps.Classic(), five, listOf(2), listOf(25)} {
		gametest.Run(t, rps.Game{Moves: list})
	}
	gametest.Golden(t, rps.Game{Moves: five}, "testdata/five-moves.jsonl")
}

func TestTheFiveMoveGame(t *testing.T) {
	beats := map[string][]string{
		"rock": {"scissors", "lizard"}, "paper": {"rock", "Spock"}, "scissors": {"paper", "lizard"},
		"Spock": {"rock", "scissors"}, "lizard": {"paper", "Spock"},
	}
	for a, mine := range five {
		for b, yours := range five {
			result, outcome := "draw", games.Draw()
			if slices.Contains(beats[mine], yours) {
				result, outcome = "win", games.Win(games.First)
			} else if a != b {
				result, outcome = "lose", games.Win(games.Second)
			}
			if got := rps.Compare(a, b); got.String() != result {
				t.Errorf("%s against %s: %s, want %s", mine, yours, got, result)
			}
			state, err := games.Replay(rps.Game{Moves: five}, 0, []games.Turn{
				{Seat: games.First, Move: games.Move(mine)}, {Seat: games.Second, Move: games.Move(yours)},
			})
			if err != nil || state.Outcome() != outcome {
				t.Errorf("%s against %s: %+v, %v, want %+v", mine, yours, state, err, outcome)
			}
		}
	}
}

func TestBalancedMeansEveryMoveIsAsStrong(t *testing.T) {
	for n := 2; n <= 25; n++ {
		fair := true
		for a := range n {
			results := map[rps.Result]int{}
			for b := range n {
				results[rps.Compare(a, b)]++
			}
			fair = fair && results[rps.Win] == results[rps.Lose]
		}
		if listOf(n).Balanced() != fair {
			t.Errorf("%d moves: Balanced is not %v", n, fair)
		}
	}
}

func TestParseList(t *testing.T) {
	longest := strings.Repeat("é", 32)
	for text, want := range map[string]rps.List{
		" rock , paper,,scissors, \r\n": rps.Classic(),
		"big   rock,R2-D2,wonton,✂️":    {"big rock", "R2-D2", "wonton", "✂️"},
		"e\u0301pe\u0301e," + longest:   {"épée", longest},
		strings.Join(listOf(25), ","):   listOf(25),
	} {
		if got, err := rps.ParseList(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                            "at least 2",
		"rock paper scissors":         "commas",
		"rock,paper,ROCK":             `1 and 3 in the list are both called "rock"`,
		"épée,E\u0301PE\u0301E":       "both called",
		"big rock,big  rock":          "both called",
		"rock,2":                      "Move 2 in the list is a number",
		"rock,-1.5":                   "is a number",
		"rock,x" + longest:            "longer than 32",
		"rock,pa\nper":                "control character",
		"rock,pa\u202eper":            "control character",
		"rock,\xff":                   "UTF-8",
		"rock,always Wins":            "announcing results",
		strings.Join(listOf(26), ","): "more than 25",
	} {
		_, err := rps.ParseList(text)
		wantRefusal(t, text, err, want)
	}
	_, err := rps.Game{Moves: rps.List{"rock", " "}}.Start(0)
	wantRefusal(t, "a list that was not parsed", err, "is blank")
}

func TestFind(t *testing.T) {
	for text, want := range map[string]int{"rock": 0, " PAPER\r\n": 1, "spock": 3, "1": 0, " 5 ": 4} {
		if got, err := five.Find(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v, want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "6", "-1", "1.5", "roc", "99999999999999999999"} {
		_, err := five.Find(text)
		wantRefusal(t, text, err, five.Numbered())
	}
}

func TestRandomIsUniform(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	counts := make([]int, len(five))
	for range 10_000 {
		counts[five.Random(chance)]++
	}
	// 160 is four standard deviations.
	if slices.Min(counts) < 2000-160 || slices.Max(counts) > 2000+160 {
		t.Errorf("counts %v, want about 2000 each", counts)
	}
}

func TestPicksAreSecretUntilBothAreMade(t *testing.T) {
	played, err := games.Replay(rps.Game{Moves: five}, 0, []games.Turn{{Seat: games.Second, Move: "spock"}})
	if err != nil {
		t.Fatal(err)
	}
	state := played.(rps.State)
	if first, second, revealed := state.Picks(); first+second != "" || revealed {
		t.Errorf("one pick reveals %q, %q, %v", first, second, revealed)
	}
	if state.Picked(games.First) || !state.Picked(games.Second) || state.Picked(2) {
		t.Error("only the second seat has picked")
	}
	if _, err := state.Play(games.Second, "rock"); !errors.Is(err, rps.ErrAlreadyPicked) {
		t.Errorf("a second pick: %v", err)
	}
	if played, err = state.Play(games.First, "2"); err != nil {
		t.Fatal(err)
	}
	if first, second, revealed := played.(rps.State).Picks(); first != "paper" || second != "Spock" || !revealed {
		t.Errorf("both picks reveal %q, %q, %v", first, second, revealed)
	}
}

func TestAStateSharesNoListWithItsCaller(t *testing.T) {
	game := rps.Game{Moves: rps.Classic()}
	started, _ := game.Start(0)
	state := started.(rps.State)
	game.Moves[0], state.Game().Moves[1] = "changed", "changed"
	if got := state.Game().Moves; !slices.Equal(got, rps.Classic()) {
		t.Errorf("the moves became %q", got)
	}
}
