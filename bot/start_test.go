package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestEachCommandIsListedOnceHoweverTheBotIsStarted(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		want := len(c.Commands(""))
		home, other := c.GuildID(), c.AddGuild()
		for _, guild := range []string{"", "", home, home, "", other, home, home, "", ""} {
			c.config.GuildID = guild
			pass(time.Second) // So many starts at once would meet the global rate limit.
			c.restart()
			total := len(c.Commands("")) + len(c.Commands(home)) + len(c.Commands(other))
			if here := len(c.Commands(guild)); here != want || total != want {
				t.Fatalf("for guild %q: %d commands there and %d in all, want %d", guild, here, total, want)
			}
		}
	})
}

func TestItPrintsItsInviteLinkAndAsksForNoIntents(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		if want := "oauth2/authorize?client_id=" + c.BotUser().ID; !strings.Contains(c.output.String(), want) {
			t.Errorf("no %q in the output", want)
		}
		if intents := c.Gateway().Intents; intents != 0 {
			t.Errorf("intents %d, want none", intents)
		}
	})
}

func TestABadSettingStopsItWithAPlainMessage(t *testing.T) {
	for name, spoil := range map[string]func(*bot.Config){
		"DISCORD_TOKEN":    func(config *bot.Config) { config.Token = "not-the-token" },
		"DISCORD_GUILD_ID": func(config *bot.Config) { config.GuildID = "404" },
		"BACKUP_DIR":       func(config *bot.Config) { config.BackupDir = "no/such/folder" },
		"BACKUP_KEEP":      func(config *bot.Config) { config.BackupKeep = 3 },
		"DATABASE_URL":     func(config *bot.Config) { config.DatabaseURL = "mysql://user:not-the-token@localhost/club" },
	} {
		t.Run(name, func(t *testing.T) {
			inClosedClub(t, func(t *testing.T, c *club) {
				c.Expect(sandbox.Unauthorized)
				spoil(&c.config)
				err := bot.Run(t.Context(), c.config)
				if err == nil || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "not-the-token") {
					t.Errorf("got %v, want an error that names %s and no secret", err, name)
				}
			})
		})
	}
}

func TestItStartsThroughAnOutage(t *testing.T) {
	inClosedClub(t, func(_ *testing.T, c *club) {
		c.Inject(sandbox.Fault{Status: 503, Times: 12})
		c.start()
		c.Duel("tictactoe")
	})
}

func TestItFinishesAClickBeforeItStops(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe")
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: time.Second})
		press, err := c.Tap(c.A, board, "1,1")
		pass(time.Millisecond)
		c.stop()
		c.Says(c.Answer(press, err).Message, chattest.ToMove(c.B))
	})
}

func TestItKeepsTheCommandThatLaunchesAnActivity(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.EnableActivities()
		launch := c.Commands("")[0]
		for _, guild := range []string{"", c.GuildID()} {
			c.config.GuildID = guild
			c.restart()
			if kept := c.Commands("")[0]; kept.ID != launch.ID || kept.Handler != launch.Handler || kept.Description != launch.Description {
				t.Errorf("the entry point became %+v", kept)
			}
			c.Says(c.Run(c.A, "piglatin", sandbox.String("text", "hello")), "ellohay")
		}
		if global := c.Commands(""); len(global) != 1 {
			t.Errorf("%d global commands beside the server's, want the entry point alone", len(global))
		}
	})
}
