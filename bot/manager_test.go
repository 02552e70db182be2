package bot_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTheBotItselfRefusesAnOrdinaryMember(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for _, name := range []string{"settings", "season", "void", "export", "log"} {
			c.Whispers(c.Run(c.A, "club "+name, sandbox.Unchecked()), c.A, "Manage Server")
		}
		manager := c.AddMember("manager", sandbox.ManagesServer)
		question := c.Run(manager, "club season")
		manager.Permissions = c.A.Permissions
		c.Whispers(c.Click(manager, question, "Close the season"), manager, "Manage Server")
	})
}

func TestSettingsShapeNewGamesOnly(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, other := c.AddMember("manager", sandbox.ManagesServer), c.In(sandbox.ChannelOptions{})
		running := other.Duel("tictactoe", size(7, 7)...)
		c.Whispers(c.Run(manager, "club settings",
			sandbox.String("channels", "here, <#500000000000000000><#600000000000000000>"), sandbox.Int("clock", 30), sandbox.String("style", "ascii"),
			sandbox.String("time-zone", "europe/london"), sandbox.String("rps-moves", "fire, water, sponge, air"),
		), manager, "<#"+c.Channel.ID+">", "<#600000000000000000>", "30 seconds", "Europe/London", "unbalanced")

		other.Move(c.A, 1, 1)
		c.Eventually(running, "❎")
		c.Whispers(other.Run(c.C, "frogger"), c.C, "<#"+c.Channel.ID+">")
		c.Says(c.In(sandbox.ChannelOptions{Kind: sandbox.Thread, Parent: c.Channel.ID}).Run(c.C, "rps", sandbox.String("move", "2")), "**water**")
		challenge := c.Challenge("tictactoe", size(7, 7)...)
		c.Says(challenge, "30 seconds a turn")
		c.Says(c.Click(c.B, challenge, "Accept"), "```")
		c.Says(c.In(sandbox.ChannelOptions{Guild: c.AddGuild()}).Run(c.C, "rps", sandbox.String("move", "2")), "**paper**")
	})
}

func TestABadSettingIsRefusedWithTheAllowedValuesAndChangesNothing(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		for allowed, bad := range map[string]sandbox.Option{
			"all, here":    sandbox.String("channels", "#general"),
			"5 to 86400":   sandbox.Int("clock", 1),
			"emoji, ascii": sandbox.String("style", "oil"),
			"Europe/":      sandbox.String("time-zone", "Mars"),
		} {
			c.Whispers(c.Run(manager, "club settings", sandbox.String("rps-moves", "a,b,c"), bad, sandbox.Unchecked()), manager, allowed)
		}
		c.Whispers(c.Run(manager, "club settings"), manager, "rock, paper, scissors")
		c.Whispers(c.Run(manager, "club log"), manager, "No manager")
	})
}

func TestAManagerVoidsAGameClosesASeasonAndExports(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		mistake := c.Play(c.Duel("tictactoe"), topRow...)
		c.Play(c.Duel("tictactoe"), topRow...)
		link := "https://discord.com/channels/1/2/" + mistake.ID
		c.Whispers(c.Run(manager, "club void", sandbox.String("game", link)), manager, "is void")
		c.Says(c.Run(c.A, "leaderboard"), "**1662?** · 1 win")

		question := c.Run(manager, "club season", sandbox.String("name", "=1+1: *spring*"))
		c.Whispers(c.Click(manager, question, "Close the season"), manager, "season 2 has begun")
		c.Click(manager, question, "Done")
		c.Says(c.Run(c.A, "leaderboard"), "Season 2", "No one")
		c.Says(c.Run(c.A, "leaderboard", sandbox.Int("season", 1)), `=1+1: \*spring\*`, "**1662?**")

		export := c.Run(manager, "club export")
		c.Whispers(export, manager, "results")
		if csv := string(export.Attachments[0].Data); strings.Count(csv, c.B.ID) != 2 || !strings.Contains(csv, "'=1+1") {
			t.Errorf("want both games, and the season's name as text:\n%s", csv)
		}
		if log := c.Run(manager, "club log").Content; strings.Count(log, chattest.Mention(manager)) != 3 {
			t.Errorf("want the void, the season and the export:\n%s", log)
		}
	})
}
