package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestItKeepsBeatingWhileTheSessionIsSlowToCome(t *testing.T) {
	for name, cut := range map[string]func(*club){
		"READY":   func(c *club) { c.CloseGateway(4009) },
		"RESUMED": func(c *club) { c.DropGateway() },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(t *testing.T, c *club) {
				c.FailHandshakes(sandbox.SlowReady)
				cut(c)
				pass(6 * time.Minute)
				if stats := c.Gateway(); !stats.Connected || len(stats.Dials) != 2 {
					t.Errorf("want the second connection to have waited for its session: %+v", stats)
				}
				c.Whispers(c.Run(c.A, "help"), c.A, "/tictactoe")
			})
		})
	}
}

func TestItStopsWellShortOfTheIdentifyThatResetsTheToken(t *testing.T) {
	const left, spared = 60, 50
	inClosedClub(t, func(t *testing.T, c *club) {
		c.LeaveIdentifies(left)
		c.start()
		for range left {
			c.InvalidateSession(false)
			pass(3 * time.Minute)
		}
		if used := c.Gateway().Identifies; used != left-spared {
			t.Fatalf("it used %d of the day's last %d identifies, want %d", used, left, left-spared)
		}
		c.passDays(24 * time.Hour)
		c.Whispers(c.Run(c.A, "help"), c.A, "/tictactoe")
	})
}
