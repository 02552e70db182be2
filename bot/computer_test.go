package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTheComputerPlaysAtALevelAndTakesItsChance(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Run(c.A, "tictactoe", sandbox.String("level", "best"))
		// Only the centre holds against a corner, and A then ignores a threat.
		c.Says(c.Click(c.A, board, "1,1"), chattest.Mention(c.BotUser())+" is thinking")
		c.Eventually(board, "x 2, y 2")
		c.Click(c.A, board, "2,1")
		c.Eventually(board, "x 3, y 1")
		c.Click(c.A, board, "3,3")
		c.Eventually(board, chattest.Wins(c.BotUser()))

		rematch := c.Click(c.A, board, "Rematch")
		c.Says(c.Eventually(rematch, "Last move"), chattest.ToMove(c.A))
	})
}

func TestTheComputerPlaysManyMembersInOneChannel(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for _, member := range []sandbox.Member{c.A, c.B} {
			c.Says(c.Run(member, "tictactoe", sandbox.User("opponent", c.BotUser())), "level: medium", chattest.ToMove(member))
		}
		c.Whispers(c.Run(c.C, "tictactoe", sandbox.User("opponent", c.A), sandbox.String("level", "easy")), c.C, "Leave out either")
	})
}

func TestTheLearnerPicksFirstAndNamesTheHabitItUsed(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		duel := c.Run(c.A, "rps-duel", sandbox.User("opponent", c.BotUser()))
		for !strings.Contains(duel.Content, "wins") {
			c.Says(duel, chattest.Mention(c.BotUser())+" ✅", chattest.ToMove(c.A))
			duel = c.Click(c.A, duel, "scissors")
		}
		c.Says(duel, chattest.Wins(c.BotUser()))
		if last := duel.Content[strings.LastIndex(duel.Content, " vs "):]; !strings.Contains(last, "scissors") {
			t.Errorf("want the habit before the status line:\n%s", duel.Content)
		}
	})
}

func TestAnalyzeShowsWhereAFinishedGameTurned(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Run(c.B, "analyze"), c.B, "not finished")
		c.Play(c.Duel("tictactoe"), topRow...)
		c.Says(c.Run(c.B, "analyze"), "move 2, when "+chattest.Mention(c.B)+" played **1,2**", "**2,2** is proved to keep a draw", "🧿💡⬜", "**💡** marks the better move")
		c.Whispers(c.In(sandbox.ChannelOptions{Guild: c.AddGuild()}).Run(c.B, "analyze"), c.B, "not finished")

		series := c.Play(c.Duel("tictactoe", sandbox.Int("best-of", 3)), topRow...)
		c.Play(series, topRow...)
		c.Whispers(c.Run(c.B, "analyze"), c.B, "game going")
		pass(time.Hour)
		c.Says(c.Run(c.B, "analyze"), "move 2, when "+chattest.Mention(c.A))

		c.Play(c.Duel("tictactoe"), "1,1", "2,2", "2,1", "3,1", "1,3", "1,2", "3,2", "2,3", "3,3")
		c.Says(c.Run(c.A, "analyze"), "no move changed the value")
	})
}
