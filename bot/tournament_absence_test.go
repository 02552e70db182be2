package bot_test

import (
	"strings"
	"testing"
	"time"
)

func TestANoShowIsRatedOnlyIfThePlayerWasJustThere(t *testing.T) {
	for wait, rated := range map[time.Duration]bool{time.Minute: true, time.Hour: false} {
		inClub(t, func(t *testing.T, c *club) {
			c.lobby("swiss", c.A, c.B)
			pass(wait)
			c.Run(c.C, "tournament start")
			pass(2 * time.Minute)
			if board := c.awaitMessage("ran out of time").Content; strings.Contains(board, "1500 →") != rated {
				t.Errorf("%v after joining, want rated to be %t:\n%s", wait, rated, board)
			}
		})
	}
}

func TestAForgottenMemberLeavesALobbyOrAPausedTournamentAtOnce(t *testing.T) {
	for _, orders := range [][]string{nil, {"start", "pause"}} {
		inClub(t, func(t *testing.T, c *club) {
			standings := c.lobby("round-robin", c.A, c.B, c.C)
			for _, order := range orders {
				c.Run(c.C, "tournament "+order)
			}
			pass(10 * time.Second)
			c.Click(c.C, c.Run(c.C, "forget-me"), "Forget me")
			pass(10 * time.Second)
			if text := c.Now(standings).Content; strings.Contains(text, c.C.ID) || strings.Contains(text, row(c.C)) || strings.Contains(text, ", C\n") ||
				!strings.Contains(text, "Entrants so far: 2") && !strings.Contains(text, "withdrawn") {
				t.Errorf("C is still in it:\n%s", text)
			}
		})
	}
}
