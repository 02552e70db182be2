package pairing

import (
	"fmt"
	"strings"
	"testing"
)

// printed counts from 1, as published tables do, so a bye is against 0.
func printed(pairs []Pair) string {
	var words []string
	for _, pair := range pairs {
		words = append(words, fmt.Sprintf("%d-%d", pair.First+1, pair.Second+1))
	}
	return strings.Join(words, " ")
}

func TestBergerTables(t *testing.T) {
	for players, rounds := range map[int][]string{
		2: {"1-2"},
		3: {"2-3 1-0", "1-2 3-0", "3-1 2-0"},
		4: {"1-4 2-3", "4-3 1-2", "2-4 3-1"},
		6: {"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"},
		8: {
			"1-8 2-7 3-6 4-5", "8-5 6-4 7-3 1-2", "2-8 3-1 4-7 5-6", "8-6 7-5 1-4 2-3",
			"3-8 4-2 5-1 6-7", "8-7 1-6 2-5 3-4", "4-8 5-3 6-2 7-1",
		},
	} {
		if got := BergerRounds(players); got != len(rounds) {
			t.Errorf("%d players take %d rounds, want %d", players, got, len(rounds))
		}
		for i, want := range rounds {
			if got := printed(Berger(players, i+1)); got != want {
				t.Errorf("%d players, round %d: %s, want %s", players, i+1, got, want)
			}
		}
	}
}

func TestBracket(t *testing.T) {
	for players, want := range map[int]string{
		2: "1-2",
		3: "1-0 2-3",
		5: "1-0 4-5 2-0 3-0",
		8: "1-8 4-5 2-7 3-6",
	} {
		if got := printed(Bracket(players)); got != want {
			t.Errorf("%d players: %s, want %s", players, got, want)
		}
	}
}
