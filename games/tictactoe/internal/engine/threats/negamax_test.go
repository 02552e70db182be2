package threats

import (
	"testing"

	"github.com/clubcade/clubcade/games/tictactoe"
)

func TestAProofNeverMissesTheOnlyDefence(t *testing.T) {
	state := position(tictactoe.Game{Width: 9, Height: 9, Win: 5}, "1,1", "9,9", "2,1", "1,9", "3,1", "9,4", "4,1")
	s := NewSearcher(state.Game())
	s.begin(t.Context(), marksOf(state), Limits{})
	s.table, s.proving = newTable(10, 0), true
	block := cellAt(4, 0)
	s.history.liking[s.mover][block] = -10_000 // so it is tried last
	everywhere := s.empty
	got := s.tryAll(&node{depth: fullMove, alpha: -proved, beta: proved, hint: noCell}, &everywhere)
	if got.best != block || isProved(int(got.score)) {
		t.Errorf("got %v with score %d, want the block and no proof", got.best.space(), got.score)
	}
}

func TestALossIsOnlyLikelyWhileMovesAreUntried(t *testing.T) {
	// X has two open threes, far apart. O is told of no threat, so it has every move to try.
	state := position(tictactoe.Game{Width: 15, Height: 15, Win: 5},
		"4,4", "1,1", "5,4", "15,1", "6,4", "1,15", "4,12", "15,15", "5,12", "15,8", "6,12")
	for proving, is := range map[bool]func(int) bool{false: isLikely, true: isProved} {
		s := NewSearcher(state.Game())
		s.begin(t.Context(), marksOf(state), Limits{})
		s.table, s.proving = newTable(10, 0), proving
		everywhere := s.empty
		got := int(s.tryAll(&node{depth: fullMove, alpha: -proved, beta: proved, hint: noCell}, &everywhere).score)
		if !isLost(got) || !is(got) {
			t.Errorf("proving %v: got %d", proving, got)
		}
	}
}
