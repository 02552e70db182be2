package bot_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// results lists the daily results in the channel, and checks that an onlooker sees no course there.
func (c *club) results(want int) (results []sandbox.Message) {
	c.t.Helper()
	pass(2 * time.Second)
	for _, message := range c.Messages(c.Channel, c.AddMember("onlooker")) {
		if strings.Contains(message.Content, "daily for") {
			c.t.Errorf("an onlooker sees a run:\n%s", message.Content)
		}
		if strings.Contains(message.Content, " scored **") {
			results = append(results, message)
		}
	}
	if len(results) != want {
		c.t.Fatalf("%d results were posted, and not %d", len(results), want)
	}
	return results
}

func (c *club) quickDaily(member sandbox.Member) sandbox.Message {
	return c.Click(member, c.Click(member, c.Run(member, "daily", inSteps), "left"), "Quit")
}

func (c *club) moveTo(zone string) {
	c.Run(c.AddMember("M", sandbox.ManagesServer), "club settings", sandbox.String("time-zone", zone))
}

func TestADailyIsPrivateAndItsResultInvitesOthers(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.quickDaily(c.A), c.A, "Game over")
		result := c.results(1)[0]
		c.Says(result, "Daily frogger", "Rank 1 of 1 in step mode", "1 day in a row")
		c.Whispers(c.Click(c.B, result, "Watch"), c.B, "Finish your own")
		c.Whispers(c.Click(c.A, result, "Play"), c.A, "one counted run", "1 day in a row")

		c.Whispers(c.Click(c.B, result, "Play"), c.B, "daily for 2000-01-01")
		c.Run(c.B, "resign")
		c.Whispers(c.Click(c.B, result, "Watch"), c.B, "Replay")
		c.restart()
		c.results(2)

		c.passDays(24 * time.Hour)
		table := c.Run(c.C, "daily", sandbox.String("show", "yesterday"))
		c.Says(table, "2000-01-01", row(c.A), row(c.B))
		c.Whispers(c.Click(c.C, table, "Watch "+c.A.Name), c.C, "Replay")
		c.Whispers(c.Click(c.C, table, "Watch "+c.B.Name), c.C, "Replay")
		c.Whispers(c.Click(c.C, result, "Table"), c.C, "2000-01-01", row(c.A))
		c.Click(c.A, c.Click(c.A, result, "Play"), "Quit")
		c.Says(c.results(3)[2], "2000-01-02", "2 days in a row")
	})
}

func TestADismissedDailyIsTakenUpAgainAndPostsAtMidnight(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		run := c.Run(c.A, "daily")
		c.Click(c.A, run, "left")
		pass(1500 * time.Millisecond)
		c.DeleteMessage(run.ID)
		pass(20 * time.Second)
		c.Whispers(c.Run(c.A, "frogger"), c.A, "daily run in this channel")
		c.restart()
		again := c.Run(c.A, "daily")
		c.Whispers(again, c.A, "Paused")
		c.Click(c.A, again, "Wait")
		if frames := c.framesDuring(again, 1500*time.Millisecond); frames != 1 {
			t.Errorf("%d frames in 1.5 s", frames)
		}
		c.Click(c.A, again, "Pause")
		c.results(0)
		c.passDays(24 * time.Hour)
		c.Says(c.results(1)[0], "2000-01-01", "1 day in a row")
	})
}

func TestADailysResultIsPostedOnceThoughItsAnswerIsLost(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Inject(sandbox.Fault{Match: func(r sandbox.Request) bool {
			return r.Method == http.MethodPost && strings.HasPrefix(r.Route, "/channels/")
		}, Delay: 8 * time.Second})
		c.quickDaily(c.A)
		pass(2 * time.Second)
		c.restart()
		pass(time.Minute)
		c.results(1)

		c.stop() // As if it had died between the post and the note of it.
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE matches SET ping_message_id = '', ping_at = 1, due_at = 1")
		c.start()
		c.results(1)
	})
}

func TestADailysResultNeedsNoPermission(t *testing.T) {
	for _, place := range []sandbox.ChannelOptions{{AppPermissions: sandbox.ViewChannel}, {UserInstalled: true}} {
		inClub(t, func(_ *testing.T, c *club) {
			c.Chat = c.In(place)
			c.quickDaily(c.A)
			pass(time.Minute)
			c.results(1)
		})
	}
}

func TestNoDailyResultIsPostedAWeekLate(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Click(c.A, c.Run(c.A, "daily", inSteps), "left")
		c.stop()
		pass(7 * 24 * time.Hour)
		c.start()
		c.results(0)
	})
}

func TestAPublicDailyOfTheFirstReleaseGoesOn(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.Run(c.A, "frogger", inSteps)
		pass(2 * time.Second)
		c.stop()
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE matches SET daily = '2000-01-01'")
		storetest.Exec(t, c.config.DatabaseURL, "INSERT INTO daily_runs SELECT '"+c.A.ID+"', guild_id, kind, daily, id FROM matches")
		c.start()
		c.Whispers(c.Run(c.A, "daily"), c.A, "still open", run.ID)
		c.Says(c.Click(c.A, c.Click(c.A, run, "left"), "Quit"), "Game over")
		c.Says(c.awaitMessage(" scored **"), "Rank 1 of 1")
	})
}

func TestAChangeOfZoneSpoilsNoDaily(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.passDays(12 * time.Hour)
		c.quickDaily(c.A)
		result, open := c.results(1)[0], c.Run(c.B, "daily", inSteps)
		c.moveTo("UTC+13")
		c.Whispers(c.Click(c.B, result, "Watch"), c.B, "Finish your own")
		c.Click(c.B, open, "Quit")
		c.Whispers(c.Click(c.C, result, "Watch"), c.C, "Replay")
		c.quickDaily(c.A)
		c.moveTo("UTC")
		c.Whispers(c.Run(c.C, "daily"), c.C, "daily for 2000-01-02")
	})
}

func TestADailyThatNeverArrivedHasNoResult(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Expect(sandbox.LateAnswer)
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: 3200 * time.Millisecond})
		c.send(c.Command(c.A, c.Channel, "daily"))
		c.passDays(24 * time.Hour)
		c.results(0)
		c.Says(c.Run(c.B, "daily", sandbox.String("show", "yesterday")), "No one finished")
	})
}

func TestPlayAgainAfterADailyIsAnotherCourse(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Says(c.Click(c.A, c.quickDaily(c.A), "Play again"), "to start")
		db := storetest.Connect(t, c.config.DatabaseURL)
		defer db.Close()
		var seeds int
		if err := db.QueryRow("SELECT count(DISTINCT seed) FROM matches").Scan(&seeds); err != nil || seeds != 2 {
			t.Errorf("the two runs have %d seeds: %v", seeds, err)
		}
	})
}
