package bot_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/phrase"
)

func said(in phrase.Language, key string, args ...phrase.Arg) string {
	return phrase.Reader{Language: in}.Word(locale.Say(key, args...))
}

// wording is the longest stretch of a sentence that has no placeholder in it.
func wording(in phrase.Language, key string) (longest string) {
	for part := range strings.SplitSeq(said(in, key), "{{") {
		if _, after, found := strings.Cut(part, "}}"); found {
			part = after
		}
		if len(part) > len(longest) {
			longest = part
		}
	}
	return longest
}

// inThreeLanguages has A read Japanese, B Spanish and the manager German.
func inThreeLanguages(t *testing.T, test func(t *testing.T, c newsroom)) {
	t.Helper()
	inNewsroom(t, func(t *testing.T, c newsroom) {
		c.A.Locale, c.B.Locale, c.manager.Locale = "ja", "es-419", "de"
		test(t, c)
	})
}

func TestAPrivateReplyFollowsItsCaller(t *testing.T) {
	inThreeLanguages(t, func(_ *testing.T, c newsroom) {
		c.set("language", "it")
		for discordLocale, language := range map[string]phrase.Language{"ja": "ja", "es-ES": "es", "es-419": "es", "en-GB": "", "fi": "", "zh-TW": ""} {
			c.A.Locale = discordLocale
			c.Whispers(c.Run(c.A, "tictactoe", sandbox.User("opponent", c.A)), c.A, said(language, "refusal.self-challenge"))
		}
	})
}

func TestADuelStaysInTheLanguageThatItBeganIn(t *testing.T) {
	for setting, language := range map[string]phrase.Language{"default": "ja", "it": "it", "en": ""} {
		t.Run(setting, func(t *testing.T) {
			inThreeLanguages(t, func(_ *testing.T, c newsroom) {
				c.set("language", setting)
				board := c.Run(c.A, "tictactoe", sandbox.User("opponent", c.B))
				c.set("language", "de")
				c.restart()
				board = c.Click(c.B, board, said(language, "button.accept"))
				c.Says(board, wording(language, "match.deadline"))
				pass(6 * time.Minute)
				c.Says(c.Now(board), wording(language, "match.out-of-time"))

				c.set("language", "default")
				again := c.Click(c.B, board, said(language, "button.rematch"))
				c.Control(again, said("es", "button.accept"))
				c.Click(c.A, board, said(language, "button.rematch"))
				c.Eventually(again, wording("es", "match.deadline"))
			})
		})
	}
}

func TestAPartyAndATournamentFollowWhoeverOpenedThem(t *testing.T) {
	inThreeLanguages(t, func(_ *testing.T, c newsroom) {
		join := said("ja", "button.join")
		c.Control(c.Click(c.B, c.Run(c.A, "party"), join), join)

		cup := c.In(sandbox.ChannelOptions{})
		lobby, join := cup.Run(c.manager, "tournament create"), said("de", "button.join")
		cup.Click(c.A, lobby, join)
		cup.Click(c.B, lobby, join)
		c.restart()
		c.manager.Locale = "th"
		c.Says(cup.Run(c.manager, "tournament start"), wording("de", "host.started"))
		pass(5 * time.Second)
		c.wantPosts(cup.Channel, wording("de", "match.deadline"), 1)
	})
}

func TestARunFollowsItsPlayerAndItsResultTheClub(t *testing.T) {
	inThreeLanguages(t, func(_ *testing.T, c newsroom) {
		c.set("language", "it")
		run := c.Click(c.A, c.Run(c.A, "daily", inSteps), "left")
		c.Control(run, said("ja", "button.quit"))
		c.A.Locale = "th"
		c.Click(c.A, c.Click(c.A, run, "left"), said("th", "button.quit"))
		pass(2 * time.Second)
		c.wantPosts(c.Channel, wording("it", "daily.scored"), 1)
	})
}

func TestAnnouncementsFollowTheManagerWhoSetThemUp(t *testing.T) {
	inThreeLanguages(t, func(_ *testing.T, c newsroom) {
		c.set("announcements", "<#"+c.news.ID+">")
		c.manager.Locale = "ja"
		c.set("style", "ascii")
		c.passDays(24 * time.Hour)
		c.wantPosts(c.news, wording("de", "announce.morning"), 1)
		c.Whispers(c.set("language", "it"), c.manager, said("ja", "settings.language", phrase.Text("language", "Italiano")))
		c.passDays(24 * time.Hour)
		c.wantPosts(c.news, wording("it", "announce.morning"), 1)
		c.Whispers(c.Run(c.manager, "club log"), c.manager, "Italiano")
	})
}

func TestATableKeepsItsLanguageWhoeverTurnsItsPage(t *testing.T) {
	inThreeLanguages(t, func(_ *testing.T, c newsroom) {
		for range 6 {
			c.beat(c.AddMember("winner"), c.AddMember("loser"))
		}
		table := c.Run(c.A, "leaderboard", sandbox.String("game", "tictactoe"))
		c.Control(c.Click(c.manager, table, said("ja", "button.next")), said("ja", "button.previous"))
	})
}

func TestThePublishedPageIsInTheClubsLanguage(t *testing.T) {
	inThreeLanguages(t, func(t *testing.T, c newsroom) {
		for setting, language := range map[string]string{"default": "de", "it": "it"} {
			c.set("language", setting)
			page := c.Run(c.manager, "club publish").Attachments[0].Data
			if !strings.Contains(string(page), `lang="`+language+`"`) {
				t.Errorf("with the setting %s the page begins %.100s", setting, page)
			}
		}
	})
}

func TestCommandsAreDescribedInEveryLanguage(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.startWith(bot.Run)
		for _, command := range c.Commands("") {
			if command.Type == sandbox.SlashCommand {
				checkTranslated(t, "/", sandbox.CommandOption{Name: command.Name, Descriptions: command.Descriptions, Options: command.Options})
			}
		}
	})
}

func checkTranslated(t *testing.T, path string, option sandbox.CommandOption) {
	t.Helper()
	path += option.Name + " "
	for discordLocale := range strings.FieldsSeq("de es-ES es-419 fr id it ja ko nl pl pt-BR ru th tr uk vi zh-CN") {
		if option.Descriptions[discordLocale] == "" {
			t.Errorf("%shas no description in %s", path, discordLocale)
		}
	}
	for _, choice := range option.Choices {
		if want := said("ja", "choice.step") + " (step)"; choice.Value == "step" && choice.Names["ja"] != want {
			t.Errorf("%soffers %q in Japanese, and not %q", path, choice.Names["ja"], want)
		}
	}
	for _, below := range option.Options {
		checkTranslated(t, path, below)
	}
}
