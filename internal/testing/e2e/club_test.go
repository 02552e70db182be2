package e2e

import (
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

// Each round sends thirty final moves and kills the bot after a few more of
// them have been answered, so the rest are caught at every stage of ending.
func TestAKillWhileGamesEndCountsEachOnce(t *testing.T) {
	h := newHost(t, sandbox.Config{NoRateLimits: true})
	h.Expect(sandbox.LateAnswer, sandbox.InvalidBody)
	for _, answered := range effort.Pick([]int{1, 8}, []int{0, 1, 3, 8, 20}) {
		pairs, boards := make([]chattest.Chat, 30), make([]sandbox.Message, 30)
		for i := range pairs {
			pairs[i] = h.WithNewPlayers()
			boards[i] = pairs[i].Play(pairs[i].Duel("tictactoe"), "1,1", "1,2", "2,1", "2,2")
		}
		before := h.Counts().Callbacks
		for i, pair := range pairs {
			_, err := pair.Tap(pair.A, boards[i], "3,1")
			must(h.t, err)
		}
		h.Until(func() bool { return h.Counts().Callbacks >= before+answered }, func() string { return "too few answers" })
		h.crashAndRestart()

		for i, pair := range pairs {
			pair.Click(pair.A, boards[i], "3,1")
			pair.Says(pair.Eventually(boards[i], chattest.Wins(pair.A)), "1500 → **1662?**")
			pair.Says(pair.Run(pair.B, "stats"), "rating 1338?", "1 loss")
		}
	}
}
