package interact

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/phrase"
)

func say(text string) Reply { return new(Request).Say(phrase.Literal(text)) }

func TestWhateverAHandlerDoesItsMemberGetsOneAnswer(t *testing.T) {
	for name, test := range map[string]struct {
		run     func() (Reply, error)
		want    string
		private bool
	}{
		"replies": {func() (Reply, error) { return say("hello"), nil }, "hello", false},
		"refuses": {func() (Reply, error) { return Reply{}, games.Refusal("That bot cannot play.") }, "That bot cannot", true},
		"fails":   {func() (Reply, error) { return Reply{}, errors.New("disk on fire") }, ourFault.String(), true},
		"panics as it delivers": {func() (Reply, error) {
			return Reply{Deliver: func(context.Context, Send) error { panic("off by one") }}, nil
		}, ourFault.String(), true},
		"panics": {func() (Reply, error) { panic("off by one") }, ourFault.String(), true},
	} {
		for _, takes := range []time.Duration{0, time.Minute} {
			t.Run(name+" after "+takes.String(), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					c := serveOneCommand(t, func(context.Context, *Request) (Reply, error) {
						time.Sleep(takes)
						return test.run()
					})
					c.Run(c.A, "try", sandbox.Unchecked())
					time.Sleep(2 * time.Minute)

					seen := c.Messages(c.Channel, c.A)
					switch {
					case len(seen) != 1:
						t.Errorf("%d messages, want 1", len(seen))
					case test.private:
						c.Whispers(seen[0], c.A, test.want)
					default:
						c.Says(seen[0], test.want)
					}
				})
			})
		}
	}
}

func TestSlowWorkIsDeferredAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := serveOneCommand(t, NewQueue().Slow(func(context.Context, *Request) (Reply, error) {
			time.Sleep(5 * time.Second)
			return say("done"), nil
		}))
		c.SetLine(sandbox.Line{Latency: 2500 * time.Millisecond})
		c.Eventually(c.Run(c.A, "try", sandbox.Unchecked()), "done")
		time.Sleep(time.Minute)
	})
}

func TestTheLargestFileArrivesOverASlowUplink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := serveOneCommand(t, func(context.Context, *Request) (Reply, error) {
			response := new(Request).Whisper(phrase.Literal("here"))
			response.Message.Files = []rest.File{{Name: "big.bin", Data: make([]byte, 10<<20)}}
			return response, nil
		})
		c.SetLine(sandbox.Line{BytesPerSecond: 1_000_000 / 8})
		reply := c.Run(c.A, "try", sandbox.Unchecked())
		time.Sleep(90 * time.Second)
		c.Whispers(c.Now(reply), c.A, "here")
	})
}

func serveOneCommand(t *testing.T, run Handler) chattest.Chat {
	standIn := sandboxtest.StartInMemory(t, sandbox.Config{})
	client, err := rest.New(rest.Config{Token: standIn.Token(), APIURL: standIn.APIURL, Dial: standIn.Dial})
	if err == nil {
		_, err = client.Identify(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	config := Config{REST: client, Log: slog.New(slog.DiscardHandler), OnAnswer: func(time.Duration) {}, OnOverload: func() {}}
	router, err := NewRouter(config, Feature{Commands: []Command{{Name: "try", Help: phrase.Literal("Try"), Run: run}}})
	if err != nil {
		t.Fatal(err)
	}
	go gateway.Run(t.Context(), gateway.Config{ //nolint:errcheck // AwaitConnected shows a failure.
		Token: standIn.Token(), URL: client.GatewayURL, Dial: standIn.Dial,
		OnInteraction: func(payload json.RawMessage) { go router.Accept(t.Context(), payload)() },
	})
	if err := standIn.AwaitConnected(t.Context()); err != nil {
		t.Fatal(err)
	}
	return chattest.New(t, standIn)
}

func TestMistakesInTheCommandTableFailAtStart(t *testing.T) {
	help, run := phrase.Literal("Help"), refusing(errBusy).run
	good, option := Command{Name: "a", Help: help, Run: run}, Optional(discord.TextOption, "b", help)
	for want, commands := range map[string][]Command{
		`two commands are named "a"`:    {good, {Name: "a", Help: help, Subcommands: []Command{good}}},
		`"no-help" lacks`:               {{Name: "no-help", Run: run}},
		`"no-handler" lacks`:            {{Name: "no-handler", Help: help}},
		`"a" has two options named "b"`: {{Name: "a", Help: help, Run: run, Options: []discord.Option{option, option}}},
	} {
		if _, err := NewRouter(Config{}, Feature{Commands: commands}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
