package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// wantPings checks who is notified by the messages in the channel that are not boards.
func (c *club) wantPings(members ...sandbox.Member) {
	c.t.Helper()
	pass(time.Second)
	var got, want []string
	for _, message := range c.Messages(c.Channel, c.C) {
		if len(message.Rows) == 0 {
			got = append(got, message.Pinged...)
		}
	}
	for _, member := range members {
		want = append(want, member.ID)
	}
	if !slices.Equal(got, want) {
		c.t.Fatalf("pings of %v are up, want %v", got, want)
	}
}

func TestAChallengerWhoHasLookedAwayIsPingedAndLosesNoRating(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Challenge("tictactoe")
		pass(9 * time.Minute)
		c.Click(c.B, board, "Accept")
		c.wantPings(c.A)
		pass(turn)
		c.Says(c.Now(board), "Unrated: the loser never moved", chattest.Wins(c.B))
		c.Says(c.Run(c.C, "leaderboard"), "No one")
		c.wantPings()
	})
}

func TestPlayersAtTheBoardAreNotPinged(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Play(c.Duel("tictactoe"), "1,1", "2,2")
		c.wantPings()
	})
}

func TestOnASlowClockEachTurnIsPingedAndOldPingsGo(t *testing.T) {
	for name, place := range map[string]sandbox.ChannelOptions{
		"a channel":     {},
		"no permission": {AppPermissions: sandbox.UseApplicationCommands},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				c.Chat = c.In(place)
				board := c.Duel("tictactoe", seconds(600))
				for _, move := range topRow {
					c.wantPings(c.LastMentioned(c.Now(board)))
					pass(9 * time.Minute)
					c.Play(board, move)
				}
				c.wantPings()
			})
		})
	}
}

func TestAPingOutlivesARestartAndItsToken(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe", seconds(86400)), "1,1")
		c.restart()
		pass(20 * time.Minute)
		c.wantPings(c.B)
		c.Play(board, "2,2")
		c.wantPings(c.A)
	})
}

func TestAClockWaitsForAPingThatCannotBeSentYet(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Challenge("tictactoe", seconds(30))
		pass(time.Minute)
		c.Inject(sandbox.Fault{Match: func(r sandbox.Request) bool { return !r.IsCallback() }, Status: 503, Times: sandbox.Forever})
		c.Click(c.B, board, "Accept")
		pass(2 * time.Minute)
		c.ClearFaults()
		pass(5 * time.Second)
		c.wantPings(c.A)
		c.stillHasAWholeTurn(board, 30*time.Second)
	})
}

func TestAClockThatAClosedThreadStoppedRunsOnceEitherPlayerPresses(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Chat = c.In(sandbox.ChannelOptions{Kind: sandbox.Thread})
		board := c.Play(c.Duel("tictactoe"), "1,1")
		c.Inject(sandbox.Fault{Match: isEdit, Code: sandbox.CodeThreadLocked})
		c.Move(c.B, 2, 2)
		pass(time.Hour)
		c.Says(c.Click(c.B, board, "3,3"), chattest.ToMove(c.A), "Time runs out")
		c.wantPings(c.A)
		c.stillHasAWholeTurn(board, turn)
	})
}
