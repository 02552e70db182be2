package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestADuelGoesOnFromADailyBackupAfterTheDatabaseIsLost(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	board := h.Play(h.Duel("tictactoe"), "1,1", "1,2")
	must(t, os.WriteFile(filepath.Join(h.folder, ".env"), []byte("BACKUP_DIR=my backups # A comment.\r\nBACKUP_KEEP=2\r\n"), 0o600))
	h.crashAndRestart()
	var backups []string
	for limit := time.Now().Add(time.Minute); len(backups) == 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("no backup was made")
		}
		backups, _ = filepath.Glob(filepath.Join(h.folder, "my backups", "clubcade.db.daily-2*.db"))
	}

	h.kill()
	h.folder = t.TempDir()
	must(t, os.Rename(backups[0], filepath.Join(h.folder, "clubcade.db")))
	h.crashAndRestart()
	h.Says(h.Play(board, "2,1", "2,2", "3,1"), chattest.Wins(h.A))
}
