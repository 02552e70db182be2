package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestASlowAnswerIsDeferredInTimeOnADistantLine(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		// Accept waits for the challenge's painter, then checks on B's other game.
		challenge := c.Challenge("tictactoe")
		c.Click(c.B, c.Run(c.C, "tictactoe"), "Accept")
		c.SetLine(sandbox.Line{Latency: 1700 * time.Millisecond})
		if _, err := c.Command(c.A, c.Channel, "tictactoe"); err != nil {
			c.t.Fatal(err)
		}
		pass(time.Millisecond)
		c.Whispers(c.outcome(c.Tap(c.B, challenge, "Accept")), c.B, "already in a game")
	})
}

func TestTheComputersMoveIsNotLostToALateInlineAnswer(t *testing.T) {
	s := openEndpoint(t)
	s.DelayInlineAnswers(100 * time.Millisecond)
	board := s.Run(s.A, "tictactoe", sandbox.String("level", "easy"))
	s.Eventually(board, chattest.ToMove(s.A))
	before := chattest.Taken(s.Now(board))
	for _, cell := range s.Now(board).Rows[0] {
		if !cell.Disabled && cell.Emoji == nil {
			s.Answer(s.Press(s.A, board.ID, cell.CustomID))
			break
		}
	}
	s.Until(func() bool { return chattest.Taken(s.Now(board)) == before+2 }, func() string { return "the board stays at:\n" + s.Now(board).Text() })
}

func TestOldMessagesShareTheirChannelsLimitOnEdits(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		pairs, boards := make([]chattest.Chat, 4), make([]sandbox.Message, 4)
		for i := range pairs {
			pairs[i] = c.WithNewPlayers()
			boards[i] = pairs[i].Duel("tictactoe", sandbox.Int("clock", 86400))
		}
		pass(2 * time.Hour)
		c.LimitOldEdits(1, time.Minute)
		for _, pair := range pairs {
			pair.Move(pair.A, 1, 1)
			pass(6 * time.Second)
		}
		if refused := c.Counts().RateLimited; refused != 1 {
			t.Errorf("%d edits were refused, want the first refusal to hold the others back", refused)
		}
		pass(5 * time.Minute)
		for i, pair := range pairs {
			c.Says(c.Now(boards[i]), chattest.ToMove(pair.B))
		}
	})
}

func TestAReplayArrivesOverASlowUplink(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running()
		pass(100 * time.Second)
		c.Click(c.A, run, "Quit")
		c.SetLine(sandbox.Line{BytesPerSecond: 1_000_000 / 8})
		replay := c.Eventually(c.Run(c.A, "replay"), "Replay")
		if size := len(replay.Attachments[0].Data); size < 3*1_000_000/8 {
			t.Errorf("a film of %d bytes would have been in time as a first answer", size)
		}
	})
}
