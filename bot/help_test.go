package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestHelpStartsWithTheGamesAndLeavesRoom(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		help := c.Run(c.A, "help")
		if length := len([]rune(help.Content)); length > 1200 {
			t.Errorf("/help has %d characters, too many for a phone or a translation", length)
		}
		games, _, _ := strings.Cut(help.Content, "/resign")
		for _, game := range builtin.Games() {
			command := "/" + game.Name
			if game.Party.Of != "" {
				command = "/party"
			}
			if !strings.Contains(games, command) {
				t.Errorf("%s is not among the first lines of %s", game.Name, help.Content)
			}
		}
	})
}

func TestHelpFindsATopicAsItIsTyped(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for typed, want := range map[string]string{
			" /Tic-Tac-Toe": "**/tictactoe**",
			"GOMOKU":        "15×15",
			"four in a row": "**/connect4**",
			"frog":          "**/frogger**",
			"rps":           "**/rps**",
			"tournaments":   "/tournament start",
			"rating":        "**?**",
			"commands":      "/forget-me",
			"@everyone zzz": "no topic by that name",
		} {
			c.Whispers(c.Run(c.A, "help", sandbox.String("topic", typed)), c.A, want)
		}
	})
}

func TestGomokuIsTheBigBoard(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		challenge := c.Run(c.A, "gomoku", sandbox.Int("clock", 86400))
		c.Says(challenge, "15×15", "5 in a row", "1 day a turn")
		c.Says(c.Click(c.B, challenge, "Accept"), "15×15", "to move")
	})
}

func TestTheKeyStopsOnlyThePlayersOwnRun(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		run := c.running()
		c.Whispers(c.Click(c.B, run, "Key"), c.B)
		if c.framesDuring(run, 2*time.Second) == 0 {
			t.Error("an onlooker stopped the run")
		}
		c.Click(c.A, run, "Key")
		if frames := c.framesDuring(run, 10*time.Second); frames != 0 {
			t.Errorf("the run drew %d frames while its player read the key", frames)
		}
		seen := c.Messages(c.Channel, c.A)
		c.Whispers(seen[len(seen)-1], c.A, "Your run is paused")
	})
}
