package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTenRacesOfEightShareAChannelAtFullSpeed(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		const seconds, pressEvery = 20, 2
		races := make([]chattest.Party, 10)
		for i := range races {
			races[i] = c.PartyOf("frogger", 8)
		}
		c.Inject(sandbox.Fault{Match: isEdit, Delay: 100 * time.Millisecond, Times: sandbox.Forever})
		pass(match.CountdownTime)
		for i, race := range races {
			races[i].Message = c.Now(race.Message)
		}
		for range seconds / pressEvery {
			for _, race := range races {
				for _, player := range race.Players {
					if answer := c.Answer(c.Tap(player, race.Message, "left")); answer.Type != sandbox.DeferredUpdate {
						t.Fatalf("a press was answered with:\n%s", answer.Message.Content)
					}
				}
			}
			pass(pressEvery * time.Second)
		}
		for _, race := range races {
			frame := c.Now(race.Message)
			if rate := float64(frame.Edits-race.Message.Edits) / seconds; rate < 0.8 || !strings.Contains(frame.Content, "The arrows") {
				t.Errorf("%.2f frames a second, want 0.8, up to:\n%s", rate, frame.Content)
			}
		}
		if limited := c.Counts().RateLimited; limited > 0 {
			t.Errorf("%d answers of 429", limited)
		}
	})
}
