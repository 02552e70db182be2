package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func isEdit(r sandbox.Request) bool { return r.Method == "PATCH" }

func TestADeletedMessageFreesItsPlayers(t *testing.T) {
	for name, age := range map[string]time.Duration{"by token": 0, "by channel": 20 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				board := c.Duel("tictactoe", sandbox.Int("clock", 3600))
				pass(age)
				c.DeleteMessage(board.ID)
				c.Play(c.Duel("tictactoe"), topRow...)
				pass(time.Second)
				if requests := c.requestsDuring(func() { pass(2 * time.Hour) }); len(requests) > 0 {
					t.Errorf("the bot went on to make %d requests", len(requests))
				}
			})
		})
	}
}

func TestAMoveStandsAndIsRepaintedWhenItsAnswerFails(t *testing.T) {
	for name, fault := range map[string]sandbox.Fault{
		"server errors": {Status: 500},
		"dropped":       {Drop: true},
		"no answer":     {Hang: true},
		"rate limited":  {RetryAfter: 20 * time.Second},
		"too late":      {Code: sandbox.CodeUnknownInteraction},
		"twice":         {Code: sandbox.CodeAlreadyAnswered},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				c.Expect(sandbox.LateAnswer)
				board := c.Duel("tictactoe")
				fault.Match, fault.Times = sandbox.Request.IsCallback, sandbox.Forever
				c.Inject(fault)
				if _, err := c.Tap(c.A, board, "2,2"); err != nil {
					t.Fatal(err)
				}
				c.Eventually(board, chattest.ToMove(c.B))
			})
		})
	}
}

func TestARepaintWaitsAsTold(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: isEdit, Code: sandbox.CodeTooManyOldEdits, RetryAfter: 2 * time.Minute})
		c.Move(c.A, 1, 1)
		pass(time.Second)
		if requests := c.requestsDuring(func() { pass(2*time.Minute - 2*time.Second) }); len(requests) > 0 {
			t.Errorf("%d requests during the wait", len(requests))
		}
		c.Eventually(board, chattest.ToMove(c.B))
	})
}

func TestARateLimitedRepaintDoesNotHoldUpAClick(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: isEdit, RetryAfter: 10 * time.Second})
		c.Move(c.A, 1, 1)
		pass(time.Second)
		c.Says(c.Click(c.B, board, "2,2"), "x 2, y 2", chattest.ToMove(c.A))
	})
}

func TestARefusedTokenFallsBackToTheChannel(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsWebhook, Code: sandbox.CodeInvalidWebhookToken, Times: sandbox.Forever})
		c.Move(c.A, 1, 1)
		c.Eventually(board, chattest.ToMove(c.B))
	})
}

func TestAClickIsPlayedWhileARepaintIsSlowAndTheNewestStateEndsOnScreen(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: isEdit, Delay: 8 * time.Second})
		c.Move(c.A, 1, 1)
		pass(time.Second)
		if answer := c.Answer(c.Tap(c.B, board, "2,2")); answer.Type != sandbox.DeferredUpdate {
			t.Errorf("answered with type %d while another painter was at work", answer.Type)
		}
		pass(15 * time.Second)
		c.Says(c.Now(board), "x 2, y 2", chattest.ToMove(c.A))
	})
}

func TestMoveRepostsABoardThatIsOutOfReach(t *testing.T) {
	for name, place := range map[string]sandbox.ChannelOptions{
		"user install":  {UserInstalled: true},
		"no permission": {AppPermissions: sandbox.UseApplicationCommands},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				there := c.In(place)
				there.Duel("tictactoe", sandbox.Int("clock", 3600))
				pass(20 * time.Minute)
				move, err := c.Command(c.A, there.Channel, "move", sandbox.Int("x", 1), sandbox.Int("y", 1))
				board := c.Answer(move, err).Message
				c.Says(board, chattest.ToMove(c.B))
				pass(time.Second)
				c.Whispers(move.Messages()[1], c.A, "View Channel")

				there.Whispers(there.Move(c.B, 2, 2), c.B, "You played")
				c.Eventually(board, chattest.ToMove(c.A))
			})
		})
	}
}

func TestAPressRefreshesAMessageThatIsOutOfReach(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.In(sandbox.ChannelOptions{AppPermissions: sandbox.UseApplicationCommands}).Duel("tictactoe", sandbox.Int("clock", 3600))
		pass(time.Second)
		if requests := c.requestsDuring(func() { pass(5 * time.Hour) }); len(requests) != 1 {
			t.Errorf("%d requests, want one that is refused and not retried", len(requests))
		}
		press, err := c.Tap(c.A, board, "1,1")
		c.Says(c.Answer(press, err).Message, chattest.Wins(c.B))
		pass(time.Second)
		c.Whispers(press.Messages()[0], c.A, "is over")
	})
}

func TestAClosedThreadPausesTheClock(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		thread := c.In(sandbox.ChannelOptions{Kind: sandbox.Thread})
		board := thread.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: isEdit, Code: sandbox.CodeThreadLocked})
		thread.Move(c.A, 1, 1)
		c.passDays(24 * time.Hour)
		c.Says(c.Click(c.B, board, "2,2"), chattest.ToMove(c.A), "Time runs out")
	})
}

func TestAChallengeThatWasNeverPostedFreesItsMaker(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Expect(sandbox.LateAnswer, sandbox.DeadToken)
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Code: sandbox.CodeUnknownInteraction})
		if _, err := c.Command(c.A, c.Channel, "tictactoe"); err != nil {
			t.Fatal(err)
		}
		pass(time.Second)
		c.Duel("tictactoe")
	})
}
