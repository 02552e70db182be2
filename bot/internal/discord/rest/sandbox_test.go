package rest

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// A club is a client and the strict stand-in, which fails the test on any 429
// or invalid body that the client brings on itself.
type club struct {
	*testing.T
	*Client
	discord *sandboxtest.Discord
	member  sandbox.Member
	channel sandbox.Channel
}

func inClub(t *testing.T, test func(club)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		discord := sandboxtest.StartInMemory(t, sandbox.Config{})
		client, err := New(Config{Token: discord.Token(), APIURL: discord.APIURL, Dial: discord.Dial})
		c := club{t, client, discord, discord.AddMember("A"), discord.AddChannel(sandbox.ChannelOptions{})}
		c.must(err)
		defer client.Close()
		c.goOnline()
		c.must(c.SetCommands(t.Context(), "", []Command{playCommand}))
		test(c)
	})
}

var playCommand = Command{
	ApplicationCommand: discordgo.ApplicationCommand{Name: "play", Description: "Play", Options: []*discordgo.ApplicationCommandOption{
		{Type: discordgo.ApplicationCommandOptionString, Name: "game", Description: "Which", Autocomplete: true},
	}},
	IntegrationTypes: []int{0, 1}, Contexts: []int{0, 1, 2},
}

// goOnline opens a bare gateway session, without which members cannot act.
func (c club) goOnline() {
	url, err := c.GatewayURL(c.Context())
	c.must(err)
	socket, _, err := (&websocket.Dialer{NetDialContext: c.discord.Dial}).Dial(url+"?v=10&encoding=json", nil) //nolint:bodyclose // the dialer owns the body
	c.must(err)
	c.Cleanup(func() { socket.Close() })
	go func() {
		for err := error(nil); err == nil; {
			_, _, err = socket.ReadMessage()
		}
	}()
	c.must(socket.WriteMessage(websocket.TextMessage, []byte(`{"op":2,"d":{"token":"`+c.discord.Token()+`","intents":0,"properties":{"os":"test"}}}`)))
	c.must(c.discord.AwaitConnected(c.Context()))
}

func (c club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c club) acted(in *sandbox.Interaction, err error) Interaction {
	c.Helper()
	c.must(err)
	return Interaction{ID: in.ID, Token: in.Token}
}

func (c club) command() Interaction { return c.acted(c.discord.Command(c.member, c.channel, "play")) }

func TestEveryRoutePassesTheStandIn(t *testing.T) {
	inClub(t, func(c club) {
		ctx := c.Context()
		app, err := c.Identify(ctx)
		if id := c.discord.BotUser().ID; app != (Application{id, id}) {
			c.Errorf("identified as %v, %v", app, err)
		}
		c.must(c.SetCommands(ctx, c.discord.GuildID(), []Command{playCommand}))
		if commands := c.discord.Commands(c.discord.GuildID()); len(commands) != 1 || commands[0].Name != "play" {
			c.Errorf("commands %v", commands)
		}
		c.must(c.Suggest(ctx, c.acted(c.discord.Autocomplete(c.member, c.channel, "play", sandbox.Focused("game", "z"))), nil))

		in := c.command()
		c.must(c.DeferReply(ctx, in, false))
		original, err := c.EditOriginal(ctx, in.Token, hello)
		c.must(err)
		followUp, err := c.FollowUp(ctx, in.Token, Message{Content: "psst", Private: true})
		c.must(err)
		if m, _ := c.discord.Message(followUp); m.PrivateTo != c.member.ID {
			c.Errorf("the follow-up is %+v", m)
		}
		_, before := c.discord.Message(original)
		c.must(c.DeleteOriginal(ctx, in.Token))
		if _, after := c.discord.Message(original); !before || after {
			c.Errorf("the original existed: %v, and still does: %v", before, after)
		}
	})
}

func TestAnUpdateReplacesTheWholeMessage(t *testing.T) {
	inClub(t, func(c club) {
		board := Message{
			Content: "@everyone <@" + c.member.ID + ">", Ping: []string{c.member.ID},
			Components: []Row{{{Label: "Go", CustomID: "go", Style: Primary}}},
			Files:      []File{{Name: "board.png", ContentType: "image/png", Description: "An empty board", Data: []byte("png")}},
		}
		id, err := c.ReplyWithID(c.Context(), c.command(), board)
		c.must(err)
		c.must(c.Acknowledge(c.Context(), c.acted(c.discord.Press(c.member, id, "go"))))
		c.must(c.EditMessage(c.Context(), c.channel.ID, id, board))
		m, _ := c.discord.Message(id)
		if len(m.Attachments) != 1 || m.Attachments[0].Description != "An empty board" || len(m.Pinged) != 1 || m.Pinged[0] != c.member.ID {
			c.Errorf("after the edit: %+v", m)
		}
		c.must(c.Update(c.Context(), c.acted(c.discord.Press(c.member, id, "go")), hello))
		if m, _ := c.discord.Message(id); m.Content != "hello" || len(m.Rows)+len(m.Attachments) > 0 {
			c.Errorf("after the update: %+v", m)
		}
	})
}

func TestABurstNeverMeetsA429(t *testing.T) {
	inClub(t, func(c club) {
		in := c.command()
		id, err := c.ReplyWithID(c.Context(), in, hello)
		c.must(err)
		c.discord.Inject(sandbox.Fault{Times: sandbox.Forever, Delay: 30 * time.Millisecond})
		start := time.Now()
		together(c, 40, func(i int) error {
			if i%2 == 0 {
				return c.EditMessage(c.Context(), c.channel.ID, id, hello)
			}
			return errorOf(c.EditOriginal(c.Context(), in.Token, hello))
		})
		// Twenty edits at 5 in 5 s need three full windows.
		if met, took := c.discord.Counts().RateLimited, time.Since(start); met > 0 || took > 16*time.Second {
			c.Errorf("met %d answers of 429, and took %v", met, took)
		}
	})
}

func TestAReplyWhoseAnswerWasLostShowsOnce(t *testing.T) {
	inClub(t, func(c club) {
		c.discord.Inject(sandbox.Fault{Drop: true, AfterApplying: true})
		err := c.Reply(c.Context(), c.command(), hello)
		if shown := len(c.discord.Messages(c.channel, c.member)); KindOf(err) != Answered || shown != 1 {
			c.Errorf("%d messages, %v", shown, err)
		}
	})
}
