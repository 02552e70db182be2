package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestATournamentAndASeasonGiveTitlesAndPoints(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Says(c.Run(c.C, "champions"), "No one is here yet")
		c.Says(c.Run(c.C, "points"), "No one has points")
		c.begin("round-robin", c.A, c.B)
		c.Play(c.awaitMessage("Round 1, table 1"), topRow...)
		c.awaitMessage("Podium")
		c.Says(c.Run(c.C, "points"), `1\. A · **5** · 1 played · 1 win`, `2\. B · **3** · 1 played`)

		pass(time.Minute)
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Click(manager, c.Run(manager, "club season", sandbox.String("name", "*Spring*")), "Close the season")
		c.correct(c.C, 1, 1, "second")
		c.Says(c.Run(c.C, "points"), "Season 2", "No one has points")
		c.Says(c.Run(c.C, "points", sandbox.Int("season", 1)), `1\. B · **5**`)
		c.Whispers(c.Run(c.C, "points", sandbox.Int("season", 3)), c.C, "no season 3")
		c.Says(c.Run(c.C, "champions"), "**tictactoe** · Season 1 (\\*Spring\\*)\n🥇 A · 1662\n🥈 B · 1338\n**tictactoe round-robin**", "🥇 B\n🥈 A")

		board := c.Run(c.A, "tictactoe", sandbox.String("level", "easy"))
		c.Run(c.A, "resign")
		c.Eventually(board, "Unrated:")
		c.Says(c.Run(c.A, "stats"), "🥇 1 · 🥈 1", "🥇 tictactoe · Season 1", "against the computer: 1 loss", "1 earlier season", "Season 1 · **tictactoe**: rating 1662?")
		past := c.Run(c.A, "stats", sandbox.Int("season", 1))
		if c.Says(past, "against B: 1 win", "🥈 tictactoe round-robin"); strings.Contains(past.Content, "computer") {
			t.Errorf("season 1 has season 2's games: %s", past.Content)
		}
	})
}

func TestThePointsTableAndTheHallArePaged(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for range 6 {
			room := *c
			room.Chat = c.In(sandbox.ChannelOptions{}).WithNewPlayers()
			room.begin("knockout", room.A, room.B)
			room.Play(room.awaitMessage("Round 1, table 1"), topRow...)
			room.awaitMessage("Podium")
		}
		points, hall := c.Run(c.C, "points"), c.Run(c.C, "champions")
		c.Says(c.Click(c.B, points, "Next"), "Season 1\n7\\. ")
		c.Says(c.Click(c.B, points, "Previous"), "Season 1\n1\\. ")
		if last := c.Click(c.B, hall, "Next"); strings.Count(last.Content, "🥇") != 2 || !c.Control(last, "Next").Disabled {
			c.t.Errorf("the last page should have two podiums: %s", last.Content)
		}
	})
}
