package bot_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

const morningHeading = "Today's daily is open"

// newsroom is a club with a manager, and a channel apart for its announcements.
type newsroom struct {
	*club
	manager sandbox.Member
	news    sandbox.Channel
}

func inNewsroom(t *testing.T, test func(t *testing.T, c newsroom)) {
	t.Helper()
	inClub(t, func(t *testing.T, c *club) {
		test(t, newsroom{c, c.AddMember("M", sandbox.ManagesServer), c.AddChannel(sandbox.ChannelOptions{Name: "club-news"})})
	})
}

func (c newsroom) set(option, value string) sandbox.Message {
	c.t.Helper()
	defer pass(time.Second)
	return c.Run(c.manager, "club settings", sandbox.String(option, value))
}

// posts are the messages of a channel that the manager can see, and that have some text in them.
func (c newsroom) posts(in sandbox.Channel, text string) []sandbox.Message {
	return slices.DeleteFunc(c.Messages(in, c.manager), func(m sandbox.Message) bool { return !strings.Contains(m.Content, text) })
}

func (c newsroom) wantPosts(in sandbox.Channel, text string, want int) []sandbox.Message {
	c.t.Helper()
	found := c.posts(in, text)
	if len(found) != want {
		c.t.Fatalf("%d messages in %s say %q, want %d: %v", len(found), in.Name, text, want, found)
	}
	return found
}

func (c newsroom) beat(winner, loser sandbox.Member) {
	c.t.Helper()
	duel := c.Chat
	duel.A, duel.B = loser, winner
	duel.Play(duel.Duel("tictactoe"), "1,1", "2,2")
	duel.Run(loser, "resign")
}

func (c newsroom) closeSeason() {
	c.t.Helper()
	c.Whispers(c.Click(c.manager, c.Run(c.manager, "club season"), "Close the season"), c.manager, "is closed")
	pass(2 * time.Second)
}

// lookIn has the manager use the bot twice, for something else.
func (c newsroom) lookIn() {
	for range 2 {
		c.Run(c.manager, "help")
		pass(time.Second)
	}
}

func isChannelPost(r sandbox.Request) bool { return r.IsChannel() && r.Method == http.MethodPost }

func TestTheAnnouncementsChannelIsReadAsPeopleGiveIt(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		id := c.news.ID
		for _, typed := range []string{
			"<#" + id + ">", " " + id + "\u200b", "#club-news", "Club News", "“＃club-news”",
			"https://discord.com/channels/" + c.GuildID() + "/" + id, "<https://ptb.discord.com/channels/1/" + id + "/123>",
		} {
			c.Whispers(c.set("announcements", typed), c.manager, "Announcements: <#"+id+">")
			c.Whispers(c.set("announcements", " OFF"), c.manager, "Announcements: off")
		}
		c.AddChannel(sandbox.ChannelOptions{})
		for typed, why := range map[string]string{
			"nowhere": "text channel of this server", "123456789012345678": "text channel of this server", "games": "Several channels",
			c.AddChannel(sandbox.ChannelOptions{Name: "theirs", Guild: c.AddGuild()}).ID:                "text channel of this server",
			c.AddChannel(sandbox.ChannelOptions{Name: "hidden", AppPermissions: sandbox.EmbedLinks}).ID: "View Channel",
		} {
			c.Whispers(c.set("announcements", typed), c.manager, why)
		}
		c.Whispers(c.set("announcements", "Here"), c.manager, "Announcements: <#"+c.Channel.ID+">")
		c.Whispers(c.Run(c.manager, "club log"), c.manager, "set the announcements channel to <#"+c.Channel.ID+">", "turned announcements off")
	})
}

func TestAMorningsPlayButtonWorksWhereOtherGamesMayNotStart(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		c.set("channels", "here")
		c.set("announcements", "club-news")
		c.passDays(32 * time.Hour)
		mornings := c.wantPosts(c.news, morningHeading, 2)
		c.Says(mornings[0], "2000-01-01", "No one scored")
		c.Says(mornings[1], "2000-01-02")
		if answer := c.Click(c.B, mornings[1], "Play today's frogger"); !strings.Contains(answer.Content, "2000-01-02") {
			t.Errorf("Play gave:\n%s", answer.Content)
		}
	})
}

func TestMorningsFollowTheClubsClocksSleepAndWake(t *testing.T) {
	inClosedClub(t, func(t *testing.T, closed *club) {
		closed.passDays(time.Until(time.Date(2000, time.March, 23, 12, 0, 0, 0, time.UTC))) // The clocks change on the 26th.
		closed.start()
		c := newsroom{closed, closed.AddMember("M", sandbox.ManagesServer), closed.Channel}
		c.set("time-zone", "London")
		c.set("announcements", "here")
		c.beat(c.A, c.B)
		pass(10 * 24 * time.Hour)
		for i, post := range c.wantPosts(c.news, morningHeading, 7) {
			if want := []int{8, 8, 7, 7, 7, 7, 7}[i]; post.SentAt.UTC().Hour() != want || post.SentAt.Minute() != 0 {
				t.Errorf("morning %d came at %v, want %d:00 UTC", i, post.SentAt.UTC(), want)
			}
		}
		c.beat(c.A, c.B)
		pass(24 * time.Hour)
		c.wantPosts(c.news, morningHeading, 8)
	})
}

func TestDowntimeLeavesNoBacklog(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		c.set("announcements", "club-news")
		c.beat(c.A, c.B)
		c.stop()
		c.passDays(7*24*time.Hour + 12*time.Hour)
		c.start()
		pass(time.Hour)
		c.Says(c.wantPosts(c.news, morningHeading, 1)[0], "2000-01-08")
	})
}

func TestAPostWhoseAnswerWasLostIsNotRepeated(t *testing.T) {
	for name, down := range map[string]time.Duration{"within the nonce's time": time.Second, "long after it": time.Hour} {
		t.Run(name, func(t *testing.T) {
			inNewsroom(t, func(_ *testing.T, c newsroom) {
				c.set("announcements", "club-news")
				c.Inject(sandbox.Fault{Match: isChannelPost, Hang: true, AfterApplying: true, Times: sandbox.Forever})
				c.closeSeason()
				c.stop()
				c.ClearFaults()
				for range 150 {
					_, _ = c.Say(c.A, c.news, "chatter")
				}
				c.passDays(down)
				c.start()
				pass(time.Minute)
				c.wantPosts(c.news, "Champions**", 1)
			})
		})
	}
}

func TestAPodiumIsAnnouncedOnceAndCorrected(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		c.set("announcements", "club-news")
		c.begin("knockout", c.A, c.B)
		for result, winner := range []sandbox.Member{c.A, c.B} {
			c.correct(c.C, 1, 1, []string{"first", "second"}[result])
			pass(time.Minute)
			c.Says(c.wantPosts(c.news, "Podium", 1)[0], chattest.Wins(winner))
		}
	})
}

func TestAChannelsFaultIsToldOnceAndLosesNothing(t *testing.T) {
	for told, spoil := range map[string]func(newsroom){
		"has been deleted": func(c newsroom) { c.DeleteChannel(c.news) },
		"Send Messages":    func(c newsroom) { c.SetAppPermissions(c.news, sandbox.ViewChannel) },
	} {
		t.Run(told, func(t *testing.T) {
			inNewsroom(t, func(_ *testing.T, c newsroom) {
				c.set("announcements", "club-news")
				spoil(c)
				c.begin("knockout", c.A, c.B)
				c.correct(c.C, 1, 1, "first")
				c.passDays(9 * time.Hour)
				c.lookIn()
				c.passDays(24 * time.Hour)
				c.closeSeason()
				c.Whispers(c.wantPosts(c.Channel, told, 1)[0], c.manager)
				c.wantPosts(c.Channel, "Champions**", 1)

				spare := c.AddChannel(sandbox.ChannelOptions{Name: "spare"})
				c.set("announcements", "spare")
				c.wantPosts(spare, "Podium", 1)
				c.wantPosts(spare, morningHeading, 1)
				c.wantPosts(spare, "Champions**", 0)
			})
		})
	}
}

func TestChampionsAreAnnouncedWhereTheSeasonWasClosed(t *testing.T) {
	for name, permissions := range map[string]sandbox.Permissions{"by a post": sandbox.UsualPermissions, "by the press's token": sandbox.ViewChannel} {
		t.Run(name, func(t *testing.T) {
			inNewsroom(t, func(t *testing.T, c newsroom) {
				c.beat(c.A, c.B)
				c.SetAppPermissions(c.Channel, permissions)
				c.closeSeason()
				pass(time.Minute)
				post := c.wantPosts(c.Channel, "Champions**", 1)[0]
				c.Says(post, "tictactoe", "🥇 "+chattest.Mention(c.A), "🥈 B")
				if !slices.Equal(post.Pinged, []string{c.A.ID}) {
					t.Errorf("pinged %v, want the champion alone", post.Pinged)
				}
			})
		})
	}
}
