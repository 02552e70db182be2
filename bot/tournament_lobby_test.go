package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTheLobbyOffersADecisiveBoard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		lobby := c.lobby("swiss", c.A, c.B)
		c.Says(lobby, "3×3", "draw every game")
		c.Whispers(c.Click(c.A, lobby, "Use 6×5, 4 in a row"), c.A, "Only the tournament's creator")
		c.Click(c.C, lobby, "Use 6×5, 4 in a row")
		if text := c.Eventually(lobby, "Tic-tac-toe 6×5").Content; strings.Contains(text, "draw every game") {
			t.Errorf("the warning stays:\n%s", text)
		}
		c.Run(c.C, "tournament start")
		c.Says(c.awaitMessage("Round 1, table 1"), "6×5, 4 in a row")
	})
}

func TestTooManyRoundsAreExplained(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		lobby := c.Run(c.C, "tournament create", sandbox.Int("rounds", 20))
		c.Says(lobby, "There will be 20 rounds.")
		for range 6 {
			c.Click(c.AddMember("entrant"), lobby, "Join")
		}
		c.Eventually(lobby, "5 rounds, not 20")
		c.Says(c.Run(c.C, "tournament start"), "5 rounds, not 20")
	})
}

func TestEntrantsRunTogetherUntilThereIsAResult(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		lobby := c.lobby("swiss", c.A, c.B)
		c.Eventually(lobby, "\nA, B\n")
		c.Run(c.C, "tournament start")
		c.awaitMessage("Round 1, table 1")
		c.Says(c.Eventually(lobby, "Matches in play"), "\nA, B\n")
		c.Run(c.B, "resign")
		c.Eventually(lobby, "A · **1 point**")
	})
}

func TestAnotherGamesOptionIsRefused(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Run(c.C, "tournament create", sandbox.String("game", "rps-duel"), sandbox.Int("width", 5)), c.C, "has no width")
	})
}

func TestALobbyExpires(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		lobby := c.lobby("swiss", c.A, c.B)
		c.passDays(23 * time.Hour)
		c.Whispers(c.Run(c.A, "tournament create"), c.A, "has a tournament already")
		pass(2 * time.Hour)
		c.Says(c.Now(lobby), "waited a day")
		c.Whispers(c.Run(c.C, "tournament start"), c.C, "over")
		c.Says(c.lobby("swiss"), "Entrants so far")
	})
}

func TestAPauseExpiresAndFreesThePlayers(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("swiss", c.A, c.B)
		c.awaitMessage("Round 1, table 1")
		c.Run(c.C, "tournament pause")
		c.passDays(25 * time.Hour)
		c.Says(c.Now(standings), "waited a day")
		c.Duel("tictactoe")
	})
}

func TestLeavingAsksFirstAndIsARatedLossAndASwissCanBeRejoined(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("swiss", c.A, c.AddMember("D"), c.B, c.AddMember("E"))
		board := c.Play(c.awaitMessage("Round 1, table 1"), topRow[:2]...)
		c.Whispers(c.Click(c.A, standings, "Leave"), c.A, "Leave the tournament?")
		pass(time.Second)
		c.Says(c.Now(board), chattest.ToMove(c.A))

		c.leave(c.A, standings)
		c.Says(c.Eventually(board, chattest.Wins(c.B)), "resigned", "1500 →")
		c.Whispers(c.Click(c.A, standings, "Join"), c.A, "from the next round")
		c.correct(c.C, 1, 2, "first")
		c.Says(c.awaitMessage("Round 2, table 2"), chattest.Mention(c.A))
	})
}

func TestARemovedPlayerCannotRejoin(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings, p := c.swissOf(4, 3)
		c.Run(c.C, "tournament remove", sandbox.User("member", p[0]))
		c.Whispers(c.Click(p[0], standings, "Join"), p[0], "cannot join it again")
	})
}

func TestCheckingIdleBoardsChangesNothing(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		_, p := c.swissOf(32, 1)
		pass(20 * time.Second)
		looks := c.requestsDuring(func() { pass(30 * time.Second) })
		if len(looks) == 0 || slices.ContainsFunc(looks, func(r sandbox.Request) bool { return r.Method != "GET" }) {
			t.Errorf("want boards read and nothing else, in %d requests", len(looks))
		}
		c.Whispers(c.Run(p[0], "frogger"), p[0], "tournament match")
		for _, board := range c.saying("Round 1, table") {
			if board.Edits > 0 {
				t.Errorf("an idle board was edited:\n%s", board.Content)
			}
		}
	})
}

func TestADeletedBoardComesBackWhereTheBotMayNotReadMessages(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Chat = c.In(sandbox.ChannelOptions{AppPermissions: sandbox.ViewChannel | sandbox.SendMessages})
		c.begin("swiss", c.A, c.B)
		c.DeleteMessage(c.awaitMessage("Round 1, table 1").ID)
		pass(70 * time.Second)
		c.Says(c.Play(c.awaitMessage("Round 1, table 1"), topRow...), chattest.Wins(c.A))
	})
}

func TestABoardThatCannotBePostedIsToldToTheHostAndFreesItsPlayers(t *testing.T) {
	for _, code := range []int{sandbox.CodeMissingAccess, sandbox.CodeMissingPermissions} {
		inClub(t, func(t *testing.T, c *club) {
			standings := c.lobby("swiss", c.A, c.B, c.AddMember("D"), c.AddMember("E"))
			pass(20 * time.Minute) // The lobby's own token has expired.
			c.Inject(sandbox.Fault{Match: sandbox.Request.IsChannel, Code: code, Times: sandbox.Forever})
			c.Run(c.C, "tournament start")
			pass(10 * time.Second)
			if notes := c.saying("would not let me"); len(notes) != 1 || !slices.Equal(notes[0].Pinged, []string{c.C.ID}) {
				t.Fatalf("want one note that pings the host, got %+v", notes)
			}
			c.Play(c.Duel("tictactoe"), topRow...)

			c.ClearFaults()
			c.Run(c.C, "tournament resume")
			c.Says(c.awaitMessage("Round 1, table 1"), chattest.ToMove(c.A))
			c.Eventually(standings, "Matches in play: 2")
		})
	}
}
