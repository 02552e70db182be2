package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

const halfABeat = 500 * time.Millisecond

// startClimb has A, B and C start a climb, whose countdown has just begun.
func (c *club) startClimb() sandbox.Message {
	c.t.Helper()
	lobby := c.Run(c.A, "climb")
	c.Click(c.B, lobby, "Join")
	c.Click(c.C, lobby, "Join")
	c.Click(c.A, lobby, "Start")
	return lobby
}

// whileClimbing runs a test from half-way between a climb's first two beats.
func whileClimbing(t *testing.T, beats int, test func(t *testing.T, c *club, game sandbox.Message)) {
	t.Helper()
	withGame(t, climbOf(beats), func(t *testing.T, c *club) {
		game := c.startClimb()
		pass(match.CountdownTime + halfABeat)
		c.Says(c.Now(game), played(1))
		test(t, c, game)
	})
}

func played(beats int) string { return fmt.Sprintf("Beat %d played", beats) }

func atHeight(member sandbox.Member, height int) string {
	return fmt.Sprint(chattest.Mention(member), " at ", height)
}

func TestAGroupIsCountedDownAndNoPressHurriesIt(t *testing.T) {
	withGame(t, climbOf(2), func(_ *testing.T, c *club) {
		game := c.startClimb()
		c.Click(c.B, game, "up")
		pass(match.CountdownTime - halfABeat)
		c.Says(c.Now(game), played(0), atHeight(c.A, 0), atHeight(c.B, 0), "Get ready")
		pass(time.Second)
		c.Says(c.Now(game), played(1), atHeight(c.B, 1))
		pass(time.Second)
		c.Says(c.Now(game), played(2), chattest.Wins(c.B))
	})
}

func TestEachMemberSteersOnlyTheirOwnPiece(t *testing.T) {
	whileClimbing(t, 100, func(_ *testing.T, c *club, game sandbox.Message) {
		outsider := c.AddMember("D")
		c.Click(c.A, game, "up")
		c.Click(c.B, game, "up")
		c.Click(c.B, game, "left")
		for _, button := range []string{"up", "Leave"} {
			c.Whispers(c.Click(outsider, game, button), outsider, "someone else")
		}
		pass(2 * time.Second)
		c.Says(c.Now(game), played(3), atHeight(c.A, 1), atHeight(c.B, 0), atHeight(c.C, 0))
	})
}

func TestTheComputerSteersTheSeatsThatItFills(t *testing.T) {
	withGame(t, climbOf(3), func(_ *testing.T, c *club) {
		game := c.Run(c.A, "climb")
		c.Click(c.A, game, "Add computer")
		c.Click(c.A, game, "Start")
		c.Says(c.Eventually(game, played(3)), "at 3", "Computer 1 wins")
		again := c.Click(c.A, game, "Play again")
		c.Says(again, "Get ready")
		c.Eventually(again, played(3))
	})
}

func TestNoOneMemberStopsAGroup(t *testing.T) {
	for name, act := range map[string]func(*club, sandbox.Message){
		"idling":    func(*club, sandbox.Message) {},
		"the key":   func(c *club, game sandbox.Message) { c.Whispers(c.Click(c.A, game, "Key"), c.A, "Press up.") },
		"leaving":   func(c *club, game sandbox.Message) { c.Click(c.A, game, "Leave") },
		"resigning": func(c *club, _ sandbox.Message) { c.Run(c.A, "resign") },
		"forgotten": func(c *club, _ sandbox.Message) { c.Click(c.A, c.Run(c.A, "forget-me"), "Forget me") },
	} {
		t.Run(name, func(t *testing.T) {
			whileClimbing(t, 30, func(_ *testing.T, c *club, game sandbox.Message) {
				act(c, game)
				for range 3 {
					c.Click(c.B, game, "up")
					pass(10 * time.Second)
				}
				c.Says(c.Now(game), played(30), "at 3", chattest.Wins(c.B))
			})
		})
	}
}

func TestOneWhoLeavesStandsStillAndIsFree(t *testing.T) {
	whileClimbing(t, 100, func(_ *testing.T, c *club, game sandbox.Message) {
		c.Click(c.A, game, "up")
		c.Click(c.A, game, "Leave")
		c.Whispers(c.Click(c.A, game, "up"), c.A, "out")
		pass(10*time.Second + halfABeat)
		c.Says(c.Now(game), played(11), atHeight(c.A, 0))
		c.Says(c.Run(c.A, "climb"), "1 of 8")
		c.Says(c.Click(c.B, game, "Leave"), chattest.Wins(c.C))
	})
}

func TestAnIdleGroupPausesAndInTimeEnds(t *testing.T) {
	whileClimbing(t, 100, func(t *testing.T, c *club, game sandbox.Message) {
		pass(match.IdleAfter)
		paused := c.Now(game)
		c.Says(paused, "Paused")
		pass(match.GroupPauseLife / 2)
		c.Click(c.C, game, "up")
		pass(match.CountdownTime - halfABeat)
		if c.Says(c.Now(game), "Get ready"); world(c.Now(game)) != world(paused) {
			t.Errorf("the world moved before the countdown was over:\n%s", c.Now(game).Content)
		}
		pass(match.IdleAfter + match.GroupPauseLife)
		c.Says(c.Now(game), atHeight(c.C, 1), "no result")
		c.Says(c.Run(c.B, "climb"), "1 of 8")
	})
}

func TestARestartCountsAGroupDownAgainWhoeverIsBackFirst(t *testing.T) {
	for _, outage := range []time.Duration{5 * time.Second, time.Hour} {
		whileClimbing(t, 100, func(_ *testing.T, c *club, game sandbox.Message) {
			c.stop()
			pass(outage)
			c.start()
			c.Click(c.B, game, "up")
			pass(match.CountdownTime - halfABeat)
			c.Says(c.Now(game), played(1), "Get ready")
			pass(2 * time.Second)
			c.Says(c.Now(game), atHeight(c.B, 1))
		})
	}
}

func TestAGroupGoesOnByItselfAfterAShortOutage(t *testing.T) {
	whileClimbing(t, 3, func(_ *testing.T, c *club, game sandbox.Message) {
		c.stop()
		pass(5 * time.Second)
		c.start()
		c.Eventually(game, "Get ready")
		c.Eventually(game, played(3))
	})
}

func TestAGroupsWorldWaitsForEachFrame(t *testing.T) {
	whileClimbing(t, 100, func(_ *testing.T, c *club, game sandbox.Message) {
		c.Inject(sandbox.Fault{Match: isEdit, Delay: 6 * time.Second})
		pass(7 * time.Second)
		c.Says(c.Now(game), played(2))
		c.Click(c.A, game, "up") // The others may have looked away, so this does not cut the hold short.
		pass(2 * time.Second)
		c.Says(c.Now(game), played(2))
		pass(time.Second)
		c.Says(c.Now(game), played(3), atHeight(c.A, 1))
	})
}

func TestAGroupOutlivesItsFirstToken(t *testing.T) {
	effort.SkipUnlessFull(t)
	const beats = 16 * 60
	withGame(t, climbOf(beats), func(_ *testing.T, c *club) {
		game := c.startClimb()
		c.Inject(sandbox.Fault{Code: sandbox.CodeMissingAccess, Times: sandbox.Forever, Match: func(r sandbox.Request) bool {
			return strings.HasPrefix(r.Path, "/channels/")
		}})
		for range beats/15 + 1 {
			c.Click(c.B, game, "up")
			pass(15 * time.Second)
		}
		c.Says(c.Now(game), played(beats), chattest.Wins(c.B))
	})
}
