package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

var drawnGame = []string{"1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3"}

// lobby has C create a tournament, which the members join in order.
func (c *club) lobby(format string, entrants ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	lobby := c.Run(c.C, "tournament create", sandbox.String("format", format), sandbox.Int("clock", 60))
	for _, member := range entrants {
		c.Whispers(c.Click(member, lobby, "Join"), member, "You are in")
	}
	return lobby
}

func (c *club) begin(format string, entrants ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	lobby := c.lobby(format, entrants...)
	c.Says(c.Run(c.C, "tournament start"), "has begun")
	return lobby
}

func (c *club) leave(member sandbox.Member, standings sandbox.Message) {
	c.t.Helper()
	question := c.Click(member, standings, "Leave")
	c.Whispers(question, member, "Leave the tournament?")
	pass(time.Second)
	c.Whispers(c.Click(member, question, "Leave the tournament"), member, "You have left")
}

func (c *club) correct(by sandbox.Member, round, table int, result string) sandbox.Message {
	c.t.Helper()
	awaitNames()
	return c.Run(by, "tournament correct", sandbox.Int("round", round), sandbox.Int("table", table), sandbox.String("result", result))
}

// awaitMessage waits for the newest message that has some text in it.
func (c *club) awaitMessage(text string) (found sandbox.Message) {
	c.t.Helper()
	c.Until(func() bool {
		for _, message := range c.Messages(c.Channel, c.C) {
			if strings.Contains(message.Content, text) {
				found = message
			}
		}
		return found.ID != ""
	}, func() string { return "no message says " + text })
	return found
}

func TestATournamentRunsItself(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		// B's rating makes B the top seed, who gets the bye.
		c.Play(c.Duel("tictactoe"), "1,1")
		c.Run(c.A, "resign")
		standings := c.begin("knockout", c.A, c.C, c.B)

		semi := c.awaitMessage("Round 1, table 2")
		if slices.Sort(semi.Pinged); !slices.Equal(semi.Pinged, []string{c.C.ID, c.A.ID}) {
			t.Errorf("called %v, want C and A", semi.Pinged)
		}
		c.Play(semi, topRow...)
		final := c.Play(c.awaitMessage("Round 2, table 1"), topRow...)
		champion := chattest.Wins(c.LastMentioned(final))
		c.Says(c.awaitMessage("Podium"), "🥉 "+chattest.Mention(c.A), champion)
		if files := c.Eventually(standings, champion).Attachments; len(files) != 3 {
			t.Errorf("%d files, want the bracket and two of CSV", len(files))
		}
		pass(time.Minute)
		if requests := c.requestsDuring(func() { pass(time.Hour) }); len(requests) > 0 {
			t.Errorf("a finished tournament made %d requests", len(requests))
		}
		c.lobby("swiss")
	})
}

func TestMistakesAreRefusedBeforeAnythingChanges(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Run(c.C, "tournament start"), c.C, "no tournament")
		mute := c.In(sandbox.ChannelOptions{AppPermissions: sandbox.ViewChannel})
		c.Whispers(mute.Run(c.C, "tournament create"), c.C, "Send Messages")
		c.Whispers(c.In(sandbox.ChannelOptions{UserInstalled: true}).Run(c.C, "tournament create"), c.C, "in the server")

		lobby := c.lobby("swiss", c.A)
		c.Whispers(c.Run(c.A, "tournament create"), c.A, "has a tournament already")
		c.Whispers(c.Click(c.A, lobby, "Join"), c.A, "already")
		c.Whispers(c.Run(c.C, "tournament start"), c.C, "2")
		c.Click(c.B, lobby, "Join")
		for _, order := range []string{"start", "pause", "resume", "cancel"} {
			c.Whispers(c.Run(c.A, "tournament "+order), c.A, "Only the tournament's creator")
		}
		c.Says(c.Run(c.AddMember("manager", sandbox.ManagesServer), "tournament start"), "has begun")
	})
}

func TestADrawnKnockoutMatchIsSettledByAThrow(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("knockout", c.A, c.B)
		c.Play(c.awaitMessage("Round 1, table 1"), drawnGame...)
		throw := c.awaitMessage("table 1, tie-break")
		c.Click(c.A, throw, "rock")
		c.Click(c.B, throw, "paper")
		c.Eventually(standings, chattest.Wins(c.B))
		c.Says(c.Run(c.A, "leaderboard", sandbox.String("game", "rps"), sandbox.Unchecked()), "rps-duel", "No one")
	})
}

func TestLeavingForfeitsTheMatch(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("swiss", c.A, c.B)
		board := c.awaitMessage("Round 1, table 1")
		c.leave(c.A, standings)
		c.Eventually(board, chattest.Wins(c.B))
		c.Eventually(standings, chattest.Wins(c.B))
	})
}

func TestNoShowsForfeitAndAreDroppedAfterTwo(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		lobby := c.Run(c.C, "tournament create", sandbox.String("game", "rps-duel"), sandbox.String("format", "round-robin"), sandbox.Int("clock", 60))
		for _, member := range []sandbox.Member{c.A, c.B, c.C, c.AddMember("D")} {
			c.Click(member, lobby, "Join")
		}
		c.Run(c.C, "tournament start")
		pass(10 * time.Minute)
		c.Says(c.Now(lobby), "is over")
		if standings := c.Now(lobby).Content; strings.Count(standings, "withdrawn") != 4 {
			t.Errorf("want all four dropped:\n%s", standings)
		}
		for _, message := range c.Messages(c.Channel, c.A) {
			if strings.Contains(message.Content, "Round 3, table") {
				t.Errorf("dropped players were called again:\n%s", message.Content)
			}
		}
	})
}

func TestBoardsKeepToTheRateLimitAndEachClockStartsWithItsBoard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		entrants := make([]sandbox.Member, 64)
		for i := range entrants {
			entrants[i] = c.AddMember("entrant")
		}
		c.begin("swiss", entrants...)
		pass(3 * time.Minute)
		for table := 1; table <= 32; table++ {
			board := c.awaitMessage(fmt.Sprintf("Round 1, table %d\n", table))
			if c.Says(board, "ran out of time"); board.EditedAt.Sub(board.SentAt) < time.Minute {
				t.Errorf("table %d had only %v", table, board.EditedAt.Sub(board.SentAt))
			}
		}
	})
}

func TestDeletedMessagesArePostedAgain(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("swiss", c.A, c.B)
		c.DeleteMessage(c.Play(c.awaitMessage("Round 1, table 1"), topRow[:2]...).ID)
		c.DeleteMessage(standings.ID)
		final := c.Play(c.awaitMessage("Round 1, table 1"), topRow[2:]...)
		c.Says(c.awaitMessage("The tournament is over"), chattest.Wins(c.LastMentioned(final)))
	})
}

func TestADeletedChannelEndsItsTournament(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.begin("round-robin", c.A, c.B, c.C)
		pass(time.Second)
		c.DeleteChannel(c.Channel)
		pass(time.Minute)
		if requests := c.requestsDuring(func() { pass(time.Hour) }); len(requests) > 0 {
			t.Errorf("the bot went on to make %d requests", len(requests))
		}
	})
}

func TestAnEntrantsCasualGameWaits(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		casual := c.Duel("tictactoe")
		c.begin("swiss", c.A, c.B)
		board := c.awaitMessage("Round 1, table 1")
		c.Eventually(casual, "The clock is paused")
		c.Whispers(c.Run(c.A, "frogger"), c.A, "tournament match")
		c.Move(c.LastMentioned(board), 1, 1)
		c.Play(c.Eventually(board, "x 1, y 1"), topRow[1:]...)
		c.Eventually(casual, "Time runs out")
		c.Says(c.Play(casual, topRow...), chattest.Wins(c.A))
	})
}

func TestTheHostPausesCorrectsRemovesAndCancels(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.Run(c.C, "tournament create", sandbox.Int("rounds", 3))
		d := c.AddMember("D")
		for _, member := range []sandbox.Member{c.A, c.B, d} {
			c.Click(member, standings, "Join")
		}
		c.Run(c.C, "tournament start")
		board := c.awaitMessage("Round 1, table 1")
		c.Eventually(standings, chattest.Mention(d)+" has a bye")

		c.Run(c.C, "tournament pause")
		pass(time.Hour)
		first := c.LastMentioned(c.Now(board))
		c.Whispers(c.Click(first, board, "1,1"), first, "paused")
		c.Whispers(c.Click(c.C, standings, "Join"), c.C, "from the next round")
		c.Run(c.C, "tournament resume")
		c.Play(board, topRow...)
		second := c.awaitMessage("Round 2, table 2")

		c.correct(c.C, 1, 1, "draw")
		c.Eventually(standings, row(first)+"**½ point**")
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Run(manager, "tournament remove", sandbox.User("member", d))
		c.Eventually(standings, "withdrawn")
		c.Whispers(c.Run(c.A, "tournament standings"), c.A, "Round 2")
		c.Run(c.C, "tournament cancel")
		c.Eventually(second, "This match was")
		c.Duel("tictactoe")
	})
}

func TestAForgottenEntrantLeavesTheTournament(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		standings := c.begin("round-robin", c.A, c.B, c.C)
		c.Click(c.C, c.Run(c.C, "forget-me"), "Forget me")
		if text := c.Eventually(standings, "a former member").Content; strings.Contains(text, c.C.ID) || strings.Contains(text, row(c.C)) || !strings.Contains(text, "withdrawn") {
			t.Errorf("C is still in it:\n%s", text)
		}
	})
}
