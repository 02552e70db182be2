package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestACasualClockRunsAgainHoweverTheTournamentMatchEnds(t *testing.T) {
	for name, end := range map[string]func(*club, sandbox.Message){
		"cancelled":   func(c *club, _ sandbox.Message) { c.Run(c.C, "tournament cancel") },
		"paused":      func(c *club, _ sandbox.Message) { c.Run(c.C, "tournament pause") },
		"corrected":   func(c *club, _ sandbox.Message) { c.correct(c.C, 1, 1, "draw") },
		"resigned":    func(c *club, _ sandbox.Message) { c.Run(c.B, "resign") },
		"left":        func(c *club, standings sandbox.Message) { c.leave(c.B, standings) },
		"out of time": func(*club, sandbox.Message) { pass(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				casual := c.Play(c.Duel("tictactoe", sandbox.Int("clock", 30)), topRow[:3]...)
				standings := c.begin("swiss", c.B, c.AddMember("D"))
				c.Eventually(casual, "The clock is paused")
				end(c, standings)
				pass(45 * time.Second)
				c.Says(c.Now(casual), "ran out of time", chattest.Wins(c.A))
			})
		})
	}
}

func TestATournamentCannotPutOffALostGame(t *testing.T) {
	start := func(c *club, host sandbox.Member, clock int) {
		lobby := c.Run(host, "tournament create", sandbox.Int("clock", clock))
		c.Click(c.B, lobby, "Join")
		c.Click(c.C, lobby, "Join")
		c.Says(c.Run(host, "tournament start"), "has begun")
	}
	for name, stall := range map[string]func(*club){
		"one's own":  func(c *club) { start(c, c.B, 600) },
		"a slow one": func(c *club) { start(c, c.C, 86400) },
		"one after another": func(c *club) {
			start(c, c.C, 600)
			c.Run(c.C, "tournament cancel")
			start(c, c.C, 600)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				casual := c.Play(c.Duel("tictactoe", sandbox.Int("clock", 30)), topRow[:3]...)
				stall(c)
				pass(45 * time.Second)
				c.Says(c.Now(casual), "ran out of time", chattest.Wins(c.A))
			})
		})
	}
}

func TestAHostWhoPlaysDoesNotJudgeTheirOwnCase(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		d := c.AddMember("D")
		c.begin("swiss", c.A, c.B, c.C, d)
		board := c.Play(c.awaitMessage("Round 1, table 1"), topRow[:4]...)
		for _, refused := range []sandbox.Message{
			c.correct(c.C, 1, 1, "second"),
			c.Run(c.C, "tournament remove", sandbox.User("member", c.A)),
			c.Run(c.C, "tournament remove", sandbox.User("member", d)),
			c.Run(c.C, "tournament pause"),
			c.Run(c.C, "tournament cancel"),
		} {
			c.Whispers(refused, c.C, "Manage Server")
		}
		c.Whispers(c.Run(c.C, "tournament remove", sandbox.User("member", c.C)), c.C, "Leave")
		c.Says(c.Play(board, topRow[4]), chattest.Wins(c.A))
		c.Whispers(c.correct(c.C, 1, 1, "second"), c.C, "a match of your own")

		c.Says(c.correct(c.C, 1, 2, "draw"), "drew with")
		c.Says(c.correct(c.AddMember("manager", sandbox.ManagesServer), 1, 1, "second"), chattest.Mention(c.C)+" beat")
		c.Says(c.Run(c.C, "tournament cancel"), "cancelled")
	})
}
