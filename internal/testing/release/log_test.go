package release

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestTheFirstReleasesLogIsReadable(t *testing.T) {
	database := copyOf(t, fixtureFolder+"/v1.0.0.sqlite")
	synctest.Test(t, func(t *testing.T) {
		c := newFixtureClub(t)
		defer startBot(t, c.Discord, bot.Config{DatabaseURL: database})()
		log := c.Run(c.manager, "club log")
		c.Whispers(log, c.manager, "channels to <#"+c.Channel.ID+">, <#", "600 seconds", chattest.Mention(c.C)+" started a tournament")
		managers := c.Click(c.manager, log, "Managers only").Content
		if strings.Count(managers, chattest.Mention(c.manager)) != 3 || strings.Contains(managers, "tournament") {
			t.Errorf("want the manager's three actions alone:\n%s", managers)
		}
	})
}
