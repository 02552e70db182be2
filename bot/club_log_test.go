package bot_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// turnPages presses a button for as long as it is enabled, and returns the pages that it saw.
func (c *club) turnPages(manager sandbox.Member, page sandbox.Message, button string) []string {
	c.t.Helper()
	pages := []string{page.Content}
	for !c.Control(page, button).Disabled {
		page = c.Click(manager, page, button)
		pages = append(pages, page.Content)
	}
	return pages
}

func TestAMembersTournamentsDoNotBuryWhatManagersDid(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Run(manager, "club settings", sandbox.Int("clock", 30))
		for range 15 {
			elsewhere := c.In(sandbox.ChannelOptions{})
			elsewhere.Run(c.A, "tournament create", sandbox.String("format", "swiss"))
			c.Says(elsewhere.Run(c.A, "tournament cancel"), "cancelled")
		}

		log := c.Run(manager, "club log")
		if all := strings.Join(c.turnPages(manager, log, "Older"), "\n"); strings.Count(all, chattest.Mention(c.A)) != 15 || !strings.Contains(all, "30 seconds") {
			t.Errorf("want the 15 tournaments and the clock:\n%s", all)
		}
		managers := c.Click(manager, c.Run(manager, "club log"), "Managers only")
		c.Whispers(managers, manager, chattest.Mention(manager), "30 seconds")
		if strings.Contains(managers.Content, chattest.Mention(c.A)) {
			t.Errorf("the host is listed:\n%s", managers.Content)
		}
		c.Whispers(c.Click(manager, managers, "Hosts too"), manager, chattest.Mention(c.A))
	})
}

func TestTheLogsPagesShowEachActionOnceHoweverLong(t *testing.T) {
	var moves, channels []string
	for i := range 25 {
		moves = append(moves, fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i))
		channels = append(channels, fmt.Sprintf("<#%d>", int64(1e18)+int64(i)))
	}
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		var want []string
		set := func(options ...sandbox.Option) {
			seconds := 10 + len(want)
			c.Run(manager, "club settings", append(options, sandbox.Int("clock", seconds))...)
			want = slices.Insert(want, 0, fmt.Sprint(seconds, " seconds"))
		}
		for i := range 24 {
			set(sandbox.String("channels", strings.Join(channels[:1+i], " ")))
		}
		set(sandbox.String("channels", strings.Join(channels, " ")), sandbox.String("rps-moves", strings.Join(moves, ",")))
		set()
		check := func(pages []string) {
			t.Helper()
			if got := regexp.MustCompile(`\d+ seconds`).FindAllString(strings.Join(pages, "\n"), -1); !slices.Equal(got, want) {
				t.Errorf("the pages show %v, want %v", got, want)
			}
		}

		log := c.Run(manager, "club log")
		c.Run(manager, "club export") // An action meanwhile moves no page.
		check(c.turnPages(manager, log, "Older"))
		backwards := c.turnPages(manager, c.Now(log), "Newer")
		slices.Reverse(backwards)
		check(backwards)
	})
}

func TestTheLogShowsChannelsAsChannelsAndTypedTextAsText(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, other := c.AddMember("manager", sandbox.ManagesServer), c.AddChannel(sandbox.ChannelOptions{})
		c.Run(manager, "club settings", sandbox.String("channels", "here <#"+other.ID+">"), sandbox.Int("clock", 30))
		c.Click(manager, c.Run(manager, "club season", sandbox.String("name", "set the channels to 7 <#7>")), "Close the season")
		c.Whispers(c.Run(manager, "club log"), manager,
			"set the channels to <#"+c.Channel.ID+">, <#"+other.ID+">; set the turn clock to 30 seconds", `set the channels to 7 \<\#7\>`)
	})
}
