package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// A server can open any command to everyone, and Discord checks no button.
func TestEveryClubCommandAndButtonNeedsManageServer(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		demoted := manager
		demoted.Permissions = c.A.Permissions
		game := c.Play(c.Duel("tictactoe"), topRow...)
		for seconds := range 12 {
			c.Run(manager, "club settings", sandbox.Int("clock", 30+seconds))
		}
		logBefore := c.Run(manager, "club log").Content

		commands := c.Commands("")
		subcommands := commands[slices.IndexFunc(commands, func(command sandbox.Command) bool { return command.Name == "club" })].Options
		options := map[string][]sandbox.Option{"settings": {sandbox.Int("clock", 5)}, "void": {sandbox.String("game", game.ID)}}
		for _, sub := range subcommands {
			refusal := c.Run(demoted, "club "+sub.Name, append(options[sub.Name], sandbox.Unchecked())...)
			if c.Whispers(refusal, demoted, "Manage Server"); len(refusal.Rows)+len(refusal.Attachments) > 0 {
				t.Errorf("/club %s gave more than a refusal", sub.Name)
			}
		}
		for sub, buttons := range map[string][]string{
			"season": {"Close the season"}, "erase": {eraseButton}, "log": {"Newer", "Older", "Managers only"},
		} {
			message := c.Run(manager, "club "+sub)
			for _, button := range buttons {
				c.Whispers(c.Click(demoted, message, button), demoted, "Manage Server")
			}
		}

		c.Says(c.Run(c.A, "leaderboard"), "Season 1", "1 win")
		if log := c.Run(manager, "club log").Content; log != logBefore {
			t.Errorf("something was done:\n%s", log)
		}
	})
}

func TestTheLeaderboardsPagesListEveryoneOnceInOrder(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		var winners, losers []string
		for i := range 12 {
			pair := c.WithNewPlayers()
			pair.A.Nickname, pair.B.Nickname = fmt.Sprint("A", i), fmt.Sprint("B", i)
			pair.Play(pair.Duel("tictactoe"), topRow...)
			winners = append(winners, `1\. `+pair.A.Nickname)
			losers = append(losers, `13\. `+pair.B.Nickname)
		}
		table := c.Run(c.C, "leaderboard")
		if !c.Control(table, "Previous").Disabled {
			t.Error("page 1 has a page before it")
		}
		// The buttons belong to the season that the table was of.
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Click(manager, c.Run(manager, "club season"), "Close the season")
		c.restart()

		pages := c.turnPages(c.A, table, "Next")
		rows := regexp.MustCompile(`\d+\\\. [AB]\d+`).FindAllString(strings.Join(pages, "\n"), -1)
		if want := slices.Concat(winners, losers); len(pages) != 3 || !slices.Equal(rows, want) {
			t.Errorf("%d pages list\n%v, want 3 with\n%v", len(pages), rows, want)
		}
		for i, page := range c.turnPages(c.B, c.Now(table), "Previous") {
			if !strings.Contains(page, fmt.Sprint("Page ", 3-i)) || page != pages[2-i] {
				t.Errorf("on the way back, page %d is:\n%s", 3-i, page)
			}
		}
	})
}

func TestForgetMeInOneServerReachesThemAll(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		servers := []chattest.Chat{c.Chat, c.In(sandbox.ChannelOptions{Guild: c.AddGuild()}), c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})}
		var live []sandbox.Message
		for _, server := range servers {
			server.Play(server.Duel("tictactoe"), topRow...)
			live = append(live, server.Play(server.Duel("tictactoe"), topRow[:2]...))
			server.Says(server.Run(c.C, "leaderboard"), row(c.B))
		}

		c.Whispers(c.Click(c.B, c.Run(c.B, "forget-me"), "Forget me"), c.B, "You are forgotten")
		for i, server := range servers {
			server.Eventually(live[i], chattest.Wins(c.A))
			server.Says(server.Run(c.A, "stats"), "against a former member: 2 wins")
			server.Says(server.Run(c.B, "stats"), "No games")
			export := string(server.Run(manager, "club export").Attachments[0].Data)
			table := server.Run(c.C, "leaderboard").Content
			if strings.Contains(export+table, c.B.ID) || strings.Count(export, "forgotten") != 2 || strings.Contains(table, row(c.B)) || !strings.Contains(table, row(c.A)) {
				t.Errorf("server %d, want A alone:\n%s\n%s", i, table, export)
			}
		}
	})
}

func TestHelpGivesThePrivacyPolicyAndAContact(t *testing.T) {
	const policy = "https://club.example/privacy_policy"
	for contact, shown := range map[string]string{
		"https://club.example/report_it": "<https://club.example/report_it>",
		"ada_l@club.example <@1>":        `ada\_l@club.example \<@1\>`,
	} {
		inClosedClub(t, func(_ *testing.T, c *club) {
			c.config.PrivacyURL, c.config.Contact = policy, contact
			c.start()
			c.Whispers(c.Run(c.A, "help"), c.A, "/forget-me")
			pass(time.Second)
			seen := c.Messages(c.Channel, c.A)
			c.Whispers(seen[len(seen)-1], c.A, "<"+policy+">", shown)
		})
	}
}
