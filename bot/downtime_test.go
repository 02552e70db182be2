package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

const failWrites = "CREATE TRIGGER full_disk BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, 'disk full'); END"

func seconds(clock int) sandbox.Option { return sandbox.Int("clock", clock) }

// stillHasAWholeTurn checks that A is on move for most of a clock, and then loses.
func (c *club) stillHasAWholeTurn(board sandbox.Message, clock time.Duration) {
	c.t.Helper()
	pass(clock * 2 / 3)
	c.Says(c.Now(board), chattest.ToMove(c.A))
	pass(clock)
	c.Says(c.Now(board), "ran out of time", chattest.Wins(c.B))
}

func TestTimeInWhichWritesFailIsChargedToNoOne(t *testing.T) {
	for name, outage := range map[string]time.Duration{"until just before the deadline": 15 * time.Second, "past it": time.Minute} {
		t.Run(name, func(t *testing.T) {
			inClosedClub(t, func(t *testing.T, c *club) {
				c.config.DatabaseURL = storetest.File(t)
				c.start()
				board := c.Play(c.Duel("tictactoe", seconds(30)), "1,1", "2,2")
				pass(10 * time.Second)
				storetest.Exec(t, c.config.DatabaseURL, failWrites)
				pass(outage)
				c.Whispers(c.Click(c.A, board, "3,3"), c.A, "went wrong")
				storetest.Exec(t, c.config.DatabaseURL, "DROP TRIGGER full_disk")
				c.stillHasAWholeTurn(board, 30*time.Second)
			})
		})
	}
}

func TestNoOneLosesWhileTheGatewayIsSilent(t *testing.T) {
	for name, presses := range map[string]bool{"a press is held up": true, "no one presses": false} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				c.Expect(sandbox.LateAnswer)
				board := c.Play(c.Duel("tictactoe", seconds(30)), "1,1", "2,2")
				pass(10 * time.Second)
				c.SilenceGateway()
				if presses {
					c.send(c.Tap(c.A, board, "3,3"))
				}
				pass(30 * time.Second)
				if taken := chattest.Taken(c.Now(board)); taken != 2 {
					t.Errorf("%d cells are taken: a press that Discord had failed was played", taken)
				}
				c.wantPings(c.A)
				c.stillHasAWholeTurn(board, 30*time.Second)
			})
		})
	}
}

func TestAPressThatComesTooLateIsNotPlayedAndGivesAWholeTurn(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Expect(sandbox.LateAnswer)
		board := c.Play(c.Duel("tictactoe", seconds(30)), "1,1", "2,2")
		pass(15 * time.Second)
		c.SilenceGateway()
		c.send(c.Tap(c.A, board, "3,3"))
		c.send(c.Command(c.C, c.Channel, "daily"))
		pass(10 * time.Second)
		c.DropGateway()
		pass(3 * time.Second)
		c.Whispers(c.Run(c.C, "daily"), c.C, "daily for")
		c.stillHasAWholeTurn(board, 30*time.Second)
	})
}

func (c *club) send(_ *sandbox.Interaction, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func TestAMatchWithUnknownRulesEndsAndFreesItsPlayers(t *testing.T) {
	for name, meet := range map[string]func(c *club, board sandbox.Message){
		"a press":    func(c *club, board sandbox.Message) { c.Whispers(c.Click(c.A, board, "1,1"), c.A, "is over") },
		"resign":     func(c *club, _ sandbox.Message) { c.Whispers(c.Run(c.A, "resign"), c.A, "is over") },
		"a new game": func(c *club, _ sandbox.Message) { c.Challenge("tictactoe") },
		"its clock":  func(*club, sandbox.Message) { pass(time.Hour) },
		"forget-me": func(c *club, _ sandbox.Message) {
			c.Whispers(c.Click(c.A, c.Run(c.A, "forget-me"), "Forget me"), c.A, "You are forgotten")
		},
	} {
		for _, change := range []string{"revision = 99", "kind = 'chess'"} {
			t.Run(name+" "+change, func(t *testing.T) {
				inClub(t, func(t *testing.T, c *club) {
					board := c.Duel("tictactoe")
					c.stop()
					storetest.Exec(t, c.config.DatabaseURL, "UPDATE matches SET "+change)
					c.start()
					meet(c, board)
					c.Eventually(board, "no longer have the rules")
					c.Says(c.Run(c.B, "frogger"), "to start")
					if log := c.output.String(); strings.Contains(log, "level=ERROR") {
						t.Error("an error was logged")
					}
				})
			})
		}
	}
}

func TestTheKeyOfARunWithUnknownRulesSaysSo(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.Run(c.A, "frogger")
		c.stop()
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE matches SET revision = 99")
		c.start()
		c.Whispers(c.Click(c.A, run, "Key"), c.A, "no longer have the rules")
	})
}

func TestALostSessionGivesAWholeTurnHoweverShortTheGap(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe", seconds(30)), "1,1", "2,2")
		pass(20 * time.Second)
		c.CloseGateway(4009)
		pass(time.Millisecond)
		c.Until(func() bool { return c.Gateway().Connected }, func() string { return "the bot did not come back" })
		c.stillHasAWholeTurn(board, 30*time.Second)
	})
}
