package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestTheSecondHalfOfADoubleClickPlaysNothing(t *testing.T) {
	bestOfThree := sandbox.Int("best-of", 3)
	for name, test := range map[string]struct {
		// firstHalf ends with a press of B's.
		firstHalf  func(c *club) sandbox.Message
		secondHalf string
	}{
		"Accept": {func(c *club) sandbox.Message { return c.Duel("rps-duel") }, "rock"},
		"a pick": {func(c *club) sandbox.Message {
			return c.Click(c.B, c.Click(c.A, c.Duel("rps-duel", bestOfThree), "paper"), "rock")
		}, "rock"},
		"a round's last cell": {func(c *club) sandbox.Message {
			return c.Play(c.Duel("tictactoe", bestOfThree), "1,1", "1,2", "2,1", "2,2", "3,3", "3,2")
		}, "3,2"},
		"a match's last cell": {func(c *club) sandbox.Message {
			return c.Play(c.Duel("tictactoe"), "1,1", "1,2", "2,1", "2,2", "3,3", "3,2")
		}, "Rematch"},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				board := test.firstHalf(c)
				pass(150 * time.Millisecond)
				c.Whispers(c.Answer(c.Tap(c.B, board, test.secondHalf)).Message, c.B, "not played")
				if now := c.Now(board).Content; now != board.Content {
					t.Errorf("the board went from:\n%s\nto:\n%s", board.Content, now)
				}
				pass(250 * time.Millisecond)
				c.Says(c.Answer(c.Tap(c.B, board, test.secondHalf)).Message)
			})
		})
	}
}

func TestQuickStepsAreAllPlayed(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		run := c.Run(c.A, "frogger", sandbox.String("mode", "step"))
		for range 3 {
			c.Says(c.Answer(c.Tap(c.A, run, "left")).Message, "to move")
		}
	})
}
