package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// outcome is the one message that an interaction has left, once the bot has had its time.
func (c *club) outcome(in *sandbox.Interaction, err error) sandbox.Message {
	c.t.Helper()
	c.Answer(in, err)
	pass(2 * time.Second)
	left := in.Messages()
	if len(left) != 1 {
		c.t.Fatalf("%d messages, want 1: %+v", len(left), left)
	}
	return left[0]
}

func TestNoChallengeIsMadeThatOnlyItsMakerCouldSee(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		away, barred := c.In(sandbox.ChannelOptions{UserInstalled: true}), c.A
		barred.Permissions &^= sandbox.UseExternalApps
		for _, options := range [][]sandbox.Option{{sandbox.User("opponent", c.B)}, nil} {
			c.Whispers(c.outcome(c.Command(barred, away.Channel, "tictactoe", options...)), c.A, "Use External Apps", "did not start")
		}
		over := away.Play(away.Duel("tictactoe"), topRow...)
		pass(chattest.DoubleClick)
		c.Whispers(c.outcome(c.Tap(barred, over, "Rematch")), c.A, "Use External Apps")

		// Games for one work in private, and the permission means nothing elsewhere.
		board := away.Run(barred, "tictactoe", sandbox.String("level", "easy"))
		c.Whispers(board, c.A, "to move")
		away.Run(barred, "resign")
		c.Whispers(away.Run(barred, "frogger"), c.A, "Frogger")
		c.Says(c.Run(barred, "tictactoe"), "challenges")
		c.Says(c.In(sandbox.ChannelOptions{Kind: sandbox.DM, UserInstalled: true}).Run(barred, "tictactoe"), "challenges")
	})
}

func TestABoardIsNotMovedToWhereOnlyOnePlayerSeesIt(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		away, barred := c.In(sandbox.ChannelOptions{UserInstalled: true}), c.A
		barred.Permissions &^= sandbox.UseExternalApps
		board := away.Duel("tictactoe", sandbox.Int("clock", 3600))
		pass(20 * time.Minute)
		c.Whispers(away.Move(barred, 1, 1), c.A, "Use External Apps", "out of date")
		pass(time.Second)
		c.Says(c.Click(c.B, board, "2,2"), chattest.ToMove(c.A))
	})
}

func TestAReplyThatIsBlockedBecomesAPrivateNote(t *testing.T) {
	for _, code := range []int{sandbox.CodeAutoMod, sandbox.CodeHarmfulLink} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				c.BlockText("ellohay", code)
				c.Whispers(c.outcome(c.Command(c.A, c.Channel, "piglatin", sandbox.String("text", "hello"))), c.A, "AutoMod")
			})
		})
	}
}

func TestAGameThatIsBlockedTiesNoOneUp(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.BlockText(chattest.Mention(c.A), sandbox.CodeAutoMod)
		for _, game := range []string{"tictactoe", "frogger"} {
			command, err := c.Command(c.A, c.Channel, game)
			note := c.outcome(command, err)
			pass(time.Hour)
			c.Whispers(c.Now(note), c.A, "AutoMod", "did not start")
		}
		c.BlockText("", 0)
		c.Duel("tictactoe")
	})
}

func TestABlockedBoardDoesNotUndoItsMove(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.BlockText("x 2, y 2", sandbox.CodeAutoMod)
		c.Whispers(c.outcome(c.Tap(c.A, board, "2,2")), c.A, "AutoMod", "out of date")
		if taken := chattest.Taken(c.Click(c.B, board, "1,1")); taken != 2 {
			c.t.Errorf("%d cells are taken, want 2", taken)
		}
	})
}

func TestALobbyThatIsBlockedLeavesTheChannelFree(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.BlockText(chattest.Mention(c.A), sandbox.CodeAutoMod)
		note := c.outcome(c.Command(c.A, c.Channel, "tournament create"))
		pass(time.Minute)
		c.Whispers(c.Now(note), c.A, "AutoMod", "not opened")
		if lobby := c.Run(c.B, "tournament create"); lobby.PrivateTo != "" || !strings.Contains(lobby.Content, chattest.Mention(c.B)) {
			t.Errorf("no new lobby, but:\n%s", lobby.Text())
		}
	})
}
