package tournament

import (
	"fmt"
	"testing"
)

func TestAOneRoundSwissWithAByeHasThePodiumOfItsStandings(t *testing.T) {
	for result, want := range map[Result]struct{ ranks, podium string }{
		FirstWon: {"1A 2C 3B", "[[A] [C] [B]]"},
		Drawn:    {"1C 2A 2B", "[[C] [A B] []]"},
	} {
		swiss := started(t, Swiss, 1, 3)
		playRound(swiss, result)
		wantRanks(t, swiss, want.ranks)
		if got := fmt.Sprint(swiss.Podium()); got != want.podium {
			t.Errorf("%v: podium %s, want %s", result, got, want.podium)
		}
	}
}
