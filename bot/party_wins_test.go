package bot_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestAPartysWinIsOnTheTableUntilItIsVoided(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 2, Max: 6}), func(_ *testing.T, c *club) {
		players, game := []sandbox.Member{c.A, c.B, c.C}, sandbox.String("game", "high-card")
		board := c.Click(c.A, c.lobbyOf(players[:2]), "Start")
		c.Run(c.B, "resign")
		c.Eventually(board, "fewer than two members played to the end")
		c.Says(c.Run(c.A, "leaderboard", game), "Most wins: high-card", "No one")

		board = c.Click(c.A, c.lobbyOf(players), "Start")
		for _, player := range players {
			c.Click(player, c.Click(player, board, "My hand"), "high")
		}
		c.Eventually(board, chattest.Wins(c.C))
		c.restart()
		c.Says(c.Run(c.A, "leaderboard", game), row(c.C)+"**1 win** · 1 party")
		c.Says(c.Run(c.A, "stats"), "**high-card**: 0 wins · 1 party · 1 unrated party")
		c.Whispers(c.Run(c.A, "leaderboard", game, sandbox.String("mode", "step")), c.A, "Leave the mode out")

		manager := c.AddMember("M", sandbox.ManagesServer)
		c.Whispers(c.Run(manager, "club void", sandbox.String("game", board.ID)), manager, "That party of high-card is void")
		c.Says(c.Run(c.A, "leaderboard", game), "No one")
	})
}
