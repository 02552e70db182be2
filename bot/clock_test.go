package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

const turn = 5 * time.Minute

func TestWalkingAwayLosesOnTime(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe")
		pass(turn - time.Second)
		c.Play(board, "1,3", "1,1", "3,3", "2,1")
		pass(turn - time.Second)
		c.Says(c.Now(board), chattest.ToMove(c.A))
		pass(time.Second)
		c.Says(c.Now(board), "ran out of time", chattest.Wins(c.B))
	})
}

func TestNoOneWinsIfNeitherPicks(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		duel := c.Duel("rps-duel")
		pass(turn)
		c.Says(c.Now(duel), "Both players ran out of time")
	})
}

func TestAGameOutlivesItsInteractionToken(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe", sandbox.Int("clock", 3600))
		pass(time.Hour)
		c.Says(c.Now(board), chattest.Wins(c.B))
	})
}

func TestDowntimeIsChargedToNoOne(t *testing.T) {
	for name, outage := range map[string]func(*club){
		"stopped": func(c *club) {
			c.stop()
			pass(time.Hour)
			c.start()
		},
		"disconnected": func(c *club) {
			for range 9 {
				c.FailHandshakes(sandbox.RefuseUpgrade)
			}
			c.DropGateway()
			for !c.Gateway().Connected {
				pass(time.Second)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				board := c.Duel("tictactoe")
				pass(turn - 10*time.Second)
				outage(c)
				pass(turn - 2*time.Second)
				c.Says(c.Now(board), chattest.ToMove(c.A))
				pass(2 * time.Second)
				c.Says(c.Now(board), chattest.Wins(c.B))
			})
		})
	}
}

func TestNoOneIsOnTheClockForABoardTheyCannotSee(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe", sandbox.Int("clock", 10))
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsWebhook, Status: 503, Times: sandbox.Forever})
		c.Move(c.A, 1, 1)
		pass(5 * time.Minute)
		c.ClearFaults()
		c.Eventually(board, chattest.ToMove(c.B))
		pass(7 * time.Second)
		c.Says(c.Click(c.B, board, "2,2"), chattest.ToMove(c.A))
	})
}

func TestAnIdleBotAsksNothing(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Play(c.Duel("tictactoe"), topRow...)
		if requests := c.requestsDuring(func() { c.passDays(24 * time.Hour) }); len(requests) > 0 {
			t.Errorf("an idle day made %d requests", len(requests))
		}
	})
}
