package bot_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	records "github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

var mornings = flag.Int("mornings", 400, "how many servers' mornings fall at once")

// manyClubs stores servers that announce in UTC, and lets the clock run until a minute before their morning.
func (c *club) manyClubs(count int) (channels []sandbox.Channel) {
	c.t.Helper()
	pass(records.MorningHour*time.Hour - time.Minute)
	db, err := store.Open(c.t.Context(), c.config.DatabaseURL)
	if err != nil {
		c.t.Fatal(err)
	}
	defer db.Close()
	shards := count/2500 + 1
	err = db.Transact(c.t.Context(), func(tx *store.Store) (err error) {
		for i := 0; i < count && err == nil; i++ {
			channel := c.AddChannel(sandbox.ChannelOptions{Guild: c.AddGuildOn(i%shards, shards)})
			channels = append(channels, channel)
			err = records.New(tx).Configure(c.t.Context(), ids.Guild(channel.Guild), "1", func(settings *records.Settings) error {
				settings.Announcements = ids.Channel(channel.ID)
				return nil
			})
		}
		return err
	})
	if err != nil {
		c.t.Fatal(err)
	}
	return channels
}

// wantOnePostEach returns how long they took from first to last, and the most in any second.
func (c *club) wantOnePostEach(channels []sandbox.Channel) (took time.Duration, busiest int) {
	c.t.Helper()
	var times []time.Time
	for _, channel := range channels {
		posts := c.Messages(channel, c.A)
		if len(posts) != 1 {
			c.t.Fatalf("a server has %d mornings", len(posts))
		}
		times = append(times, posts[0].SentAt)
	}
	slices.SortFunc(times, time.Time.Compare)
	for i, at := range times {
		end, _ := slices.BinarySearchFunc(times, at.Add(time.Second), time.Time.Compare)
		busiest = max(busiest, end-i)
	}
	if limited := c.Counts().RateLimited; limited > 0 || busiest > 20 {
		c.t.Errorf("%d answers of 429, and up to %d mornings in a second", limited, busiest)
	}
	return times[len(times)-1].Sub(times[0]), busiest
}

func untilMorning() time.Duration {
	return time.Until(time.Now().Truncate(24 * time.Hour).Add(records.MorningHour * time.Hour))
}

func TestManyMorningsAtOnceHoldUpNoGame(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		channels := c.manyClubs(*mornings)
		c.start()
		pass(untilMorning() - match.CountdownTime)
		c.SetLine(sandbox.Line{Latency: 100 * time.Millisecond})
		race := c.PartyOf("frogger", 2)
		pass(match.CountdownTime)

		const watched = 20
		before, slowest := c.Now(race.Message), time.Duration(0)
		board := c.Play(c.Duel("tictactoe", seconds(15)), "1,1", "2,2")
		for range watched {
			pressed := time.Now()
			c.Answer(c.Tap(race.Players[0], race.Message, "left"))
			slowest = max(slowest, time.Since(pressed))
			pass(time.Until(pressed.Add(time.Second)))
		}
		rate := float64(c.Now(race.Message).Edits-before.Edits) / watched
		if rate < 0.8 || slowest > 200*time.Millisecond {
			t.Errorf("%.2f frames a second, and a click took %v", rate, slowest)
		}
		c.Says(c.Now(board), "ran out of time")

		news := newsroom{club: c, manager: c.AddMember("M", sandbox.ManagesServer)}
		news.closeSeason()
		news.wantPosts(c.Channel, "Champions**", 1) // It does not wait for the mornings.

		pass(time.Duration(*mornings) * time.Second / 14)
		took, busiest := c.wantOnePostEach(channels)
		t.Logf("%d mornings in %v, at most %d a second; %.2f frames a second; the slowest click took %v", *mornings, took, busiest, rate, slowest)
	})
}

func TestMorningsThatHangLeaveWorkersForClocks(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.manyClubs(100)
		c.start()
		held := 0
		c.Inject(sandbox.Fault{Hang: true, Times: sandbox.Forever, Match: func(r sandbox.Request) bool {
			return isChannelPost(r) && strings.Contains(string(r.Body), "daily")
		}})
		pass(untilMorning() + 9*time.Second)
		for _, r := range c.requestsDuring(c.ClearFaults) {
			if r.Status == 0 {
				held++
			}
		}
		if held != 32 {
			t.Errorf("%d posts were in hand, want 32", held)
		}
	})
}

func TestReplicasShareTheMorningsAndTheirPace(t *testing.T) {
	url := storetest.Postgres(t)
	inShardedClub(t, sandbox.Config{}, func(_ *testing.T, c *club) {
		c.config.DatabaseURL = url
		channels := c.manyClubs(90)
		pass(50 * time.Second)
		for range 3 {
			defer c.launch(0)()
			pass(time.Second)
		}
		pass(20 * time.Second)
		c.wantOnePostEach(channels)
	})
}
