package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// timedLobby has C create a tournament in Tokyo, where the fake clock begins on a Saturday at 09:00.
func (c *club) timedLobby(start string, entrants ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	c.Run(c.AddMember("manager", sandbox.ManagesServer), "club settings", sandbox.String("time-zone", "Tokyo"))
	lobby := c.Run(c.C, "tournament create", sandbox.String("start", start))
	for _, member := range entrants {
		c.Click(member, lobby, "Join")
	}
	return lobby
}

func (c *club) pingedOnce(text string, members int) {
	c.t.Helper()
	if said := c.saying(text); len(said) != 1 || len(said[0].Pinged) != members {
		c.t.Fatalf("want one message that says %q and pings %d, got %+v", text, members, said)
	}
}

func TestATournamentStartsItself(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		at := time.Date(2000, time.January, 3, 10, 30, 0, 0, time.UTC)
		c.Says(c.timedLobby("mon 7:30pm", c.A, c.B), fmt.Sprintf("<t:%d:F>", at.Unix()), "19:30", "Asia/Tokyo")
		pass(time.Minute)
		c.passDays(time.Until(at) - 10*time.Minute)
		pass(time.Until(at) - 2*time.Minute)
		c.restart()
		pass(time.Until(at) - time.Second)
		c.pingedOnce("The tournament starts", 2)
		if len(c.saying("Round 1")) > 0 {
			t.Fatal("it began early")
		}
		pass(2 * time.Second)
		c.pingedOnce("Round 1, table 1", 2)
	})
}

func TestAStartTimeThatIsRefusedOpensNoLobby(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.timedLobby("7:30"), c.C, "morning or evening")
		c.Whispers(c.timedLobby("8am"), c.C, "is past")
		c.lobby("swiss")
	})
}

func TestWithTooFewEntrantsTheLobbyWaitsForItsHost(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		lobby := c.timedLobby("9:10am", c.A)
		pass(20 * time.Minute)
		c.pingedOnce("can begin it", 2)
		c.Says(c.Now(lobby), "fewer than two")
		c.Click(c.B, lobby, "Join")
		c.Says(c.Run(c.C, "tournament start"), "has begun")
	})
}

func TestAStartTimesPingIsNotRepeatedAfterACrash(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.timedLobby("9:10am", c.A, c.B)
		c.Inject(sandbox.Fault{Hang: true, AfterApplying: true, Match: func(r sandbox.Request) bool { return strings.Contains(string(r.Body), "can begin it") }})
		c.downUntil(january(1).Add(time.Hour))
		c.downUntil(january(1).Add(2 * time.Hour)) // It died before it could note the post, and Discord has forgotten the nonce.
		c.pingedOnce("can begin it", 3)
	})
}

func TestDowntimeOverTheStartForfeitsNoGame(t *testing.T) {
	for down, want := range map[time.Duration]string{15 * time.Minute: "Round 1, table 1", 3 * time.Hour: "can begin it"} {
		inClub(t, func(t *testing.T, c *club) {
			c.timedLobby("9:10am", c.A, c.B, c.C)
			pass(2 * time.Second)
			c.stop()
			pass(down)
			c.start()
			pass(10 * time.Second)
			if got := len(c.saying("Round 1, table 1")) + len(c.saying("can begin it")); got != 1 || len(c.saying(want)) != 1 {
				t.Errorf("after %v down, want only %q", down, want)
			}
		})
	}
}
