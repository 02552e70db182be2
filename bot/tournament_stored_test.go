package bot_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestALobbyInTheFirstReleasesDatabaseExpires(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		released, err := os.ReadFile("../internal/testing/release/testdata/databases/v1.0.0.sqlite")
		if err != nil {
			t.Fatal(err)
		}
		c.config.DatabaseURL = filepath.Join(t.TempDir(), "released.db")
		if err := os.WriteFile(c.config.DatabaseURL, released, 0o600); err != nil {
			t.Fatal(err)
		}
		storetest.Exec(t, c.config.DatabaseURL, `DELETE FROM seats; UPDATE matches SET due_at = 0;
			UPDATE tournaments SET channel_id = '`+c.Channel.ID+`', message_id = '', token = '', repaint_at = 0, due_at = 0,
				draw = '{"format":"swiss","phase":"lobby"}' WHERE live`)
		c.start()
		c.Whispers(c.Run(c.A, "tournament create"), c.A, "has a tournament already")
		c.passDays(48 * time.Hour)
		c.Says(c.lobby("swiss"), "Entrants so far")
	})
}

func TestATournamentOfAGameThatIsGoneIsCancelled(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		lobby := c.lobby("swiss", c.A)
		c.stop()
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE tournaments SET kind = 'chess'")
		c.start()
		c.Whispers(c.Click(c.A, c.Run(c.A, "forget-me"), "Forget me"), c.A, "You are forgotten")
		c.Eventually(lobby, "cancelled")
	})
}
