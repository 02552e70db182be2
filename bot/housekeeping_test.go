package bot_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// countRows takes what follows FROM.
func (c *club) countRows(from string) (count int) {
	c.t.Helper()
	db := storetest.Connect(c.t, c.config.DatabaseURL)
	defer db.Close()
	if err := db.QueryRow("SELECT count(*) FROM " + from).Scan(&count); err != nil {
		c.t.Fatal(err)
	}
	return count
}

func TestOldTokensAndChallengesGoAndTheirButtonsStillAnswer(t *testing.T) {
	inNewsroom(t, func(t *testing.T, c newsroom) {
		c.set("announcements", "club-news")
		c.begin("knockout", c.A, c.B)
		c.Play(c.awaitMessage("Round 1, table 1"), topRow...)
		c.awaitMessage("Podium")
		played := c.Play(c.Duel("tictactoe"), topRow...)
		ignored, party := c.Challenge("tictactoe"), c.Run(c.C, "party", sandbox.String("game", "rps"))
		withTokens := []string{"matches WHERE token || ping_token <> ''", "tournaments WHERE token || order_token <> ''"}
		for _, rows := range withTokens {
			if c.countRows(rows) == 0 {
				t.Errorf("the test has made no %s", rows)
			}
		}

		pass(time.Minute)
		c.stop()
		pass(store.UnusedLobbyLife)
		c.start()
		pass(11 * time.Minute)
		for _, rows := range withTokens {
			if left := c.countRows(rows); left > 0 {
				t.Errorf("%d %s are left", left, rows)
			}
		}
		if left := c.countRows("matches"); left != 2 {
			t.Errorf("%d matches are left, want the two that were played", left)
		}
		c.Whispers(c.Click(c.B, ignored, "Accept"), c.B, "is over")
		c.Whispers(c.Click(c.B, ignored, "Decline"), c.B, "is over")
		c.Whispers(c.Click(c.B, party, "Join"), c.B, "is over")
		c.Says(c.Click(c.A, played, "Rematch"), "challenges")
		c.correct(c.C, 1, 1, "second")
		c.awaitMessage(chattest.Wins(c.B))
	})
}

func TestABackupIsMadeEachDayAndTriedAgainIfItFails(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.DatabaseURL, c.config.BackupDir, c.config.BackupKeep = storetest.File(t), t.TempDir(), 2
		backup := func(day string) string { return filepath.Join(c.config.BackupDir, "club.db.daily-2000-01-"+day+".db") }
		if err := os.Mkdir(backup("03"), 0o700); err != nil {
			t.Fatal(err)
		}
		c.start()
		c.restart()
		pass(48*time.Hour + time.Minute)
		if err := os.Remove(backup("03")); err != nil {
			t.Fatal(err)
		}
		pass(time.Hour)

		got, _ := filepath.Glob(backup("*"))
		if want := []string{backup("02"), backup("03")}; !slices.Equal(got, want) {
			t.Errorf("the folder holds %q, want %q", got, want)
		}
		if log := c.output.String(); strings.Count(log, "is backed up") != 3 || strings.Count(log, "backup failed") != 1 {
			t.Error("want three backups and one failure in the log")
		}
	})
}
