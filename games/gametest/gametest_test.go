package gametest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestSoundGamesPass(t *testing.T) {
	Run(t, race{Players: 2, Goal: 9})
	Run(t, &race{Players: 2, Goal: 9})
	Run(t, race{Players: 100, Goal: 200})
	Run(t, race{Players: 1, Goal: 6000}) // about 4,000 turns
}

func TestASeriesOfOneRoundIsForAnyNumberOfSeats(t *testing.T) {
	for _, players := range []int{1, 3, 100} {
		game := race{Players: players, Goal: 130}
		for seed := range uint64(5) {
			played, err := playAtRandom(game, seed)
			if err != nil {
				t.Fatal(err)
			}
			end, err := games.Replay(games.Series{Game: game, BestOf: 1, ReplayDraws: true}, seed, played.Turns)
			if err != nil || end.Outcome() != played.Outcome {
				t.Fatalf("%d players: got %+v, %v, want the outcome %+v", players, end, err, played.Outcome)
			}
		}
	}
}

func TestBrokenGamesAreCaught(t *testing.T) {
	for fault, want := range map[string]string{
		"will not start":            "does not start",
		"unseeded chance":           "a replay differs",
		"writes through a pointer":  "was changed in place",
		"writes to a map":           "was changed in place",
		"appends to a shared slice": "was changed in place",
		"counts refusals":           "was changed in place",
		"endless":                   "did not end",
		"stuck":                     "no seat has a move",
		"winner has no seat":        "makes no sense",
		"lists moves after the end": "has moves, though",
		"gives no state":            "gave no state",
		"refuses a listed move":     "was refused",
		"accepts junk":              `"" of seat 0 was accepted`,
		"accepts out of turn":       `"one" of seat 1 was accepted`,
		"accepts a third seat":      "of seat 2 was accepted",
		"accepts after the end":     "was accepted",
		"accepts an earlier move":   `unlisted move "two"`,
		"plain error":               "not a games.Refusal",
		"empty refusal":             "empty refusal",
		"quotes short input":        "kept for results",
		"quotes long input":         "long input",
	} {
		t.Run(fault, func(t *testing.T) { wantError(t, check(race{Players: 2, Goal: 9, Fault: fault}), want) })
	}
	wantError(t, check(race{Players: 0, Goal: 9}), "0 seats")
	wantError(t, check(race{Players: 101, Goal: 9}), "101 seats")
	wantError(t, check(race{Players: 2, Goal: 9, unstored: 1}), "do not survive JSON")
}

func TestFingerprintFollowsCyclesAndIgnoresAddresses(t *testing.T) {
	type node struct {
		next  *node
		value float64
	}
	loop := func(value float64) *node {
		first := &node{}
		first.next = &node{first, value}
		return first
	}
	one, twin, other := loop(1), loop(1), loop(2)
	if fingerprintOf(one) != fingerprintOf(twin) || fingerprintOf(one) == fingerprintOf(other) {
		t.Error("fingerprints must be equal exactly when the values are")
	}
}

func TestGolden(t *testing.T) {
	game := race{Players: 2, Goal: 9}
	path := filepath.Join(t.TempDir(), "testdata", "race.jsonl")
	wantError(t, checkGolden(game, path), "no recording")
	Golden(t, game, path)
	wantError(t, checkGolden(race{Players: 2, Goal: 10}, path), "options")

	t.Run("a changed rule", func(t *testing.T) {
		defer func() { steps["two"] = 2 }()
		steps["two"] = 1
		wantError(t, checkGolden(game, path), "the outcome is")
		steps["two"] = 9
		wantError(t, checkGolden(game, path), errBadStep.Error())
	})

	for _, damaged := range []string{"", "{", `{"seats":[0],"moves":[]}`} {
		if err := os.WriteFile(path, []byte(damaged), 0o600); err != nil {
			t.Fatal(err)
		}
		wantError(t, checkGolden(game, path), "line 1 is damaged")
	}
}
