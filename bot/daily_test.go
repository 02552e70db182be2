package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

var inSteps = sandbox.String("mode", "step")

func TestADailyWhoseBoardNeverArrivedIsNotLost(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Expect(sandbox.LateAnswer, sandbox.DeadToken)
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: 3200 * time.Millisecond})
		c.send(c.Command(c.A, c.Channel, "daily"))
		pass(10 * time.Second)
		c.Says(c.Run(c.B, "daily", sandbox.String("show", "table")), "No one has finished")
		c.Whispers(c.Run(c.A, "daily"), c.A, "daily for", "to start")
	})
}

func TestTheDailyPointsToAnOpenRunAndShowsItsTableAnywhere(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Run(c.A, "daily")
		elsewhere := c.In(sandbox.ChannelOptions{})
		pass(time.Second)
		c.Whispers(elsewhere.Run(c.A, "daily"), c.A, "still open", "<#"+c.Channel.ID+">")

		c.Run(c.AddMember("M", sandbox.ManagesServer), "club settings", sandbox.String("channels", "here"))
		c.Says(elsewhere.Run(c.B, "daily", sandbox.String("show", "table")), "Daily frogger")
		c.Whispers(elsewhere.Run(c.B, "daily"), c.B, "This club plays in")
	})
}

func TestTodaysDailyIsReplayedOnlyToThoseWhoHavePlayedIt(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		run := c.Click(c.A, c.Click(c.A, c.Run(c.A, "daily", inSteps), "left"), "Quit")
		id, _, _ := strings.Cut(run.Rows[0][0].CustomID, ":")
		watch := func(member sandbox.Member) sandbox.Message {
			return c.Run(member, "replay", sandbox.String("game", id))
		}

		c.Whispers(watch(c.B), c.B, "Finish your own")
		own := c.Run(c.B, "daily", inSteps)
		c.Whispers(watch(c.B), c.B, "Finish your own")
		c.Click(c.B, own, "Quit")
		c.Whispers(watch(c.B), c.B, "Replay")
		c.passDays(24 * time.Hour)
		c.Says(watch(c.C), "Replay")
	})
}

func TestALiveRunWithManyPausesCountsAsSteps(t *testing.T) {
	for pauses, mode := range map[int]string{3: "live", 4: "step"} {
		t.Run(mode, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				run := c.Run(c.A, "daily")
				for range pauses {
					c.Click(c.A, run, "left")
					pass(1500 * time.Millisecond)
					c.Whispers(c.Click(c.A, run, "Pause"), c.A, "counts as step mode")
					c.Click(c.A, run, "Pause") // It is paused already, so this is not one more.
					pass(time.Hour)
				}
				c.Click(c.A, run, "Quit")
				c.Says(c.Run(c.B, "daily", sandbox.String("show", "table")), "Mode: "+mode)
			})
		})
	}
}

func TestADailyEndsWithItsDay(t *testing.T) {
	for _, mode := range []string{"live", "step"} {
		t.Run(mode, func(t *testing.T) {
			inClub(t, func(_ *testing.T, c *club) {
				c.passDays(24*time.Hour - 10*time.Second)
				run := c.Run(c.A, "daily", sandbox.String("mode", mode))
				c.Click(c.A, run, "left")
				pass(12 * time.Second)
				c.Whispers(c.Now(run), c.A, "its day has ended")
				c.Whispers(c.Run(c.A, "daily"), c.A, "daily for 2000-01-02")
			})
		})
	}
}

func TestADailyThatIsBlockedIsGivenBack(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.BlockText("daily for", sandbox.CodeAutoMod)
		c.send(c.Command(c.A, c.Channel, "daily"))
		pass(10 * time.Second)
		c.Says(c.Run(c.B, "daily", sandbox.String("show", "table")), "No one has finished")
	})
}
