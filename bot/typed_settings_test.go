package bot_test

import (
	"slices"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// setter returns a manager, and a way for them to change one setting.
func (c *club) setter() (sandbox.Member, func(name, value string) sandbox.Message) {
	manager := c.AddMember("manager", sandbox.ManagesServer)
	return manager, func(name, value string) sandbox.Message {
		return c.Run(manager, "club settings", sandbox.String(name, value))
	}
}

func TestATimeZoneIsAPlaceOrAnOffset(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, set := c.setter()
		for typed, want := range map[string]string{
			"Mumbai": "Asia/Kolkata", "beijing": "Asia/Shanghai", "San Francisco": "Angeles", "München": "Europe/Berlin",
			"UTC+2": "UTC+02:00", "gmt − 3:30": "UTC-03:30", "+0545": "UTC+05:45", "UTC+5.5": "UTC+05:30", "UTC-0": "zone: UTC\n",
		} {
			c.Whispers(set("time-zone", typed), manager, "**Settings**", want)
		}
		c.Whispers(set("time-zone", "UTC+1"), manager, "summer time")
		for _, typed := range []string{"Little Snoring", "UTC+15", "UTC+2:75", "UTC+5.3", "Etc/GMT+5"} {
			c.Whispers(set("time-zone", typed), manager, "pick from the list", "UTC+2")
		}
	})
}

func TestAnOffsetMovesTheClubsDay(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) { // The fake clock starts as 2000 does, in UTC.
		_, set := c.setter()
		for zone, day := range map[string]string{"UTC-2": "1999-12-31", "UTC+2": "2000-01-01"} {
			set("time-zone", zone)
			c.Says(c.Run(c.A, "daily", sandbox.String("show", "table")), day)
		}
	})
}

func TestEverySuggestedTimeZoneIsTaken(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager, set := c.setter()
		for typed, want := range map[string]string{"": "UTC", "mum": "Mumbai", "lon": "Europe/London", "utc+2": "UTC+02:00", "a": "Africa/Abidjan"} {
			var offered []string
			for _, choice := range c.Answer(c.Autocomplete(manager, c.Channel, "club settings", sandbox.Focused("time-zone", typed))).Choices {
				offered = append(offered, choice.Name)
				c.Whispers(set("time-zone", choice.Name), manager, "**Settings**")
			}
			if !slices.Contains(offered, want) {
				t.Errorf("%q suggests %q, without %s", typed, offered, want)
			}
		}
	})
}

func TestANumberThatIsNoChannelIsRefused(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, set := c.setter()
		for _, typed := range []string{"123", "here, <#123>"} {
			c.Whispers(set("channels", typed), manager, "picked from the list")
		}
		c.Whispers(set("channels", c.Channel.ID), manager, "Channels: <#"+c.Channel.ID+">")
	})
}

func TestNamesHoldOnlyWhatCanBeSeen(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, set := c.setter()
		season := func(name string) sandbox.Message { return c.Run(manager, "club season", sandbox.String("name", name)) }
		c.Whispers(season("Spring\u202e2026"), manager, "direction")
		c.Whispers(season("\ufeffSpr\u00ading\u200b"), manager, "Spring")

		c.Whispers(set("rps-moves", "a,b\u202e,c"), manager, "direction")
		c.Whispers(set("rps-moves", "a,\u200b,b,\u3164,\u200d,\u2800,c"), manager, "Moves: a, b, c")
		c.Whispers(set("rps-moves", "rock,ro\u200dck,paper"), manager, "both called")
		const joined = "🧑\u200d🚀, ✂\ufe0f, می\u200cرود"
		c.Whispers(set("rps-moves", joined), manager, joined)
		c.Says(c.Run(c.A, "rps", sandbox.String("move", "\u200b🧑\u200d🚀")), "You picked **🧑")
	})
}

func TestStoredMovesThatWouldNowBeRefusedStillPlay(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager, set := c.setter()
		set("rps-moves", "a,b,c")
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE clubs SET rps_moves = 'rock,rock\u200b,\u200b'")
		c.Whispers(set("style", "ascii"), manager, "Style: ascii", "rock, rock\u200b, \u200b")

		duel := c.Duel("rps-duel", sandbox.Int("best-of", 1))
		c.Click(c.A, duel, "rock\u200b")
		c.stop()
		c.start()
		c.Click(c.B, duel, "rock")
		c.Eventually(duel, "<@"+c.A.ID+"> wins")
	})
}

func TestChannelsAreReadAsTheyArePasted(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, set := c.setter()
		id := c.Channel.ID
		for _, text := range []string{"“here”", "ｈｅｒｅ", "<#" + id + ">、here", "https://discord.com/channels/" + c.GuildID() + "/" + id} {
			c.Whispers(set("channels", text), manager, "Channels: <#"+id+">\n")
			c.Whispers(set("channels", `"all"`), manager, "Channels: all")
		}
	})
}

func TestAGamesIDIsReadAsItIsPasted(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe"), topRow...)
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Whispers(c.Run(manager, "club void", sandbox.String("game", "“ゲーム\u3000"+board.ID+"\u200b”.")), manager, "is void")
	})
}
