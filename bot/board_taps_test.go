package bot_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestADoubledTapPlaysNoCell(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe", size(9, 9)...)
		pass(chattest.DoubleClick)
		c.Click(c.A, board, "4")
		c.Whispers(c.Answer(c.Tap(c.A, board, "4")).Message, c.A, "not played")
		if now := c.Now(board).Content; strings.Contains(now, "Last move") {
			t.Errorf("a cell was played:\n%s", now)
		}
		c.Says(c.Click(c.A, board, "6"), "x 4, y 6")
	})
}

func TestMoveShowsItsPlayerTheBoardAndTheResult(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Play(c.Duel("tictactoe"), topRow[:4]...)
		c.Whispers(c.Move(c.A, 3, 1), c.A, "You played", "❎❎❎", "🔵🔵⬜", chattest.Wins(c.A))
	})
}

func TestARoundsLastBoardStaysUntilBothHaveMoved(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		for side, line := range map[int]string{3: "❎❎❎", 7: "❎❎❎", 10: "x x x", 14: "x x x", 19: ""} {
			c := c.WithNewPlayers()
			board := c.Duel("tictactoe", append(size(side, side), sandbox.Int("win", 3), sandbox.Int("best-of", 3))...)
			for i := range 5 {
				c.Move([]sandbox.Member{c.A, c.B}[i%2], i/2+1, i%2+1)
			}
			shown := func(m sandbox.Message) bool {
				return line != "" && strings.Contains(m.Content, line) || len(m.Attachments) == 2
			}
			c.Move(c.B, 2, 3)
			if now := c.Eventually(board, "x 2, y 3"); !shown(now) {
				t.Errorf("side %d: the last board is missing:\n%s", side, now.Content)
			}
			c.Move(c.A, 3, 3)
			if now := c.Eventually(board, "x 3, y 3"); shown(now) {
				t.Errorf("side %d: the last board has stayed:\n%s", side, now.Content)
			}
		}
	})
}

func TestAnyBoardCanBeAPicture(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		picture := sandbox.String("style", "picture")
		for _, game := range []string{"tictactoe", "connect4"} {
			if board := c.WithNewPlayers().Duel(game, picture); len(board.Attachments) != 1 {
				t.Errorf("%s has %d pictures", game, len(board.Attachments))
			}
		}
		c.Says(c.In(sandbox.ChannelOptions{AppPermissions: sandbox.UseApplicationCommands}).Duel("connect4", picture), "⚪⚪⚪")
	})
}

func TestASecretPickIsShownToItsPlayerAlone(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		duel := c.Duel("rps-duel")
		pass(chattest.DoubleClick)
		press, err := c.Tap(c.A, duel, "paper")
		c.Answer(press, err)
		pass(chattest.DoubleClick)
		sent := press.Messages()
		c.Whispers(sent[len(sent)-1], c.A, "You picked 📄 paper")
	})
}
