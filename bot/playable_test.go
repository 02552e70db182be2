package bot_test

import (
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

const (
	playableSeeds = 200
	pressLag      = 650 * time.Millisecond
)

func TestTheFirstLevelIsFairThroughLag(t *testing.T) {
	effort.SkipUnlessFull(t)
	for _, game := range []string{"frogger", "goblins"} {
		t.Run(game, func(t *testing.T) {
			rate := clearRate(t, game, builtin.Games().Find(game).RealTime.Autopilot)
			t.Logf("%.1f%% cleared", 100*rate)
			if rate < 0.8 {
				t.Error("want at least 80%")
			}
		})
	}
}

// clearRate plays a game through the bot, seeing only what Discord delivers.
func clearRate(t *testing.T, game string, newPilot func(games.Seat) arcade.Pilot) float64 {
	type player struct {
		member sandbox.Member
		pilot  arcade.Pilot
	}
	cleared := 0
	inClub(t, func(t *testing.T, c *club) {
		frames, stop := c.Subscribe(10 * playableSeeds)
		defer stop()
		cryptotest.SetGlobalRandom(t, 1)
		playing := map[string]player{}
		for range playableSeeds {
			member := c.AddMember("player")
			playing[c.Run(member, game).ID] = player{member, newPilot(games.First)}
			pass(5 * time.Millisecond)
		}
		for giveUp := time.Now().Add(time.Minute); len(playing) > 0 && time.Now().Before(giveUp); {
			frame := (<-frames).Message
			p, ok := playing[frame.ID]
			if !ok {
				continue
			}
			key := string(p.pilot.See(frame.Content))
			if strings.Contains(frame.Content, "Level 2") {
				cleared, key = cleared+1, "Quit"
			}
			if key == "Quit" || strings.Contains(frame.Content, "Game over") {
				delete(playing, frame.ID)
			}
			time.AfterFunc(pressLag, func() {
				if _, err := c.Tap(p.member, frame, key); err != nil {
					t.Error(err)
				}
			})
		}
		pass(time.Second)
	})
	return float64(cleared) / playableSeeds
}
