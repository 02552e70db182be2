package threats

import (
	"testing"

	"github.com/clubcade/clubcade/games/tictactoe"
)

func TestPruningNeverHidesTheOnlyDefence(t *testing.T) {
	state := position(tictactoe.Game{Width: 9, Height: 9, Win: 5}, "1,1", "9,9", "2,1", "1,9", "3,1", "9,4", "4,1")
	s := NewSearcher(state.Game())
	s.begin(t.Context(), marksOf(state), Limits{})
	s.table = newTable(10, 0)
	block := cellAt(4, 0)
	s.history[s.mover][block] = -10_000 // so it is tried last
	everywhere := s.empty
	got := s.tryAll(&node{depth: fullMove, alpha: -proved, beta: proved, hint: noCell}, &everywhere)
	if got.best != block || isProved(int(got.score)) {
		t.Errorf("got %v with score %d, want the block and no proof", got.best.space(), got.score)
	}
}
