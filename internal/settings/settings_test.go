package settings

import (
	"slices"
	"testing"

	"github.com/clubcade/clubcade/games/rps"
)

func TestRPSMoves(t *testing.T) {
	for file, want := range map[string]rps.List{
		"":                                 {"rock", "paper", "scissors"},
		"RPS_MOVES=fire, ice cube , water": {"fire", "ice cube", "water"},
	} {
		if got, err := mustLoad(t, file).RPSMoves(); !slices.Equal(got, want) || err != nil {
			t.Errorf("%q gives %q, %v; want %q", file, got, err, want)
		}
	}
	_, err := mustLoad(t, "RPS_MOVES="+secret).RPSMoves()
	wantSafeError(t, err, "RPS_MOVES: The list needs at least 2 moves")
}
