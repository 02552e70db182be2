package bot

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/gateway"
	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

func TestWhateverAHandlerDoesItsMemberGetsOneAnswer(t *testing.T) {
	for name, test := range map[string]struct {
		run     func() (reply, error)
		want    string
		private bool
	}{
		"replies": {func() (reply, error) { return say("hello"), nil }, "hello", false},
		"refuses": {func() (reply, error) { return reply{}, errBotOpponent }, "That bot cannot", true},
		"fails":   {func() (reply, error) { return reply{}, errors.New("disk on fire") }, ourFault, true},
		"doubts":  {func() (reply, error) { return reply{}, session.ErrMayExist }, ourFault, false},
		"panics":  {func() (reply, error) { panic("off by one") }, ourFault, true},
	} {
		for _, takes := range []time.Duration{0, time.Minute} {
			t.Run(name+" after "+takes.String(), func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					c := serveOneCommand(t, func(context.Context, *request) (reply, error) {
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
		c := serveOneCommand(t, newStudio().queue(func(context.Context, *request) (reply, error) {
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
		c := serveOneCommand(t, func(context.Context, *request) (reply, error) {
			response := whisper("here")
			response.message.Files = []rest.File{{Name: "big.bin", Data: make([]byte, 10<<20)}}
			return response, nil
		})
		c.SetLine(sandbox.Line{BytesPerSecond: 1_000_000 / 8})
		reply := c.Run(c.A, "try", sandbox.Unchecked())
		time.Sleep(90 * time.Second)
		c.Whispers(c.Now(reply), c.A, "here")
	})
}

func serveOneCommand(t *testing.T, run handler) chattest.Chat {
	discord := sandboxtest.StartInMemory(t, sandbox.Config{})
	client, err := rest.New(rest.Config{Token: discord.Token(), APIURL: discord.APIURL, Dial: discord.Dial})
	if err == nil {
		_, err = client.Identify(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	b := &bot{discord: client, admission: newAdmission(func() {}), metrics: metrics.New(), log: slog.New(slog.DiscardHandler), routes: routes{commands: map[string]command{"try": {run: run}}}}
	go gateway.Run(t.Context(), gateway.Config{ //nolint:errcheck // AwaitConnected shows a failure.
		Token: discord.Token(), URL: client.GatewayURL, Dial: discord.Dial,
		OnInteraction: func(payload json.RawMessage) { go b.accept(t.Context(), payload)() },
	})
	if err := discord.AwaitConnected(t.Context()); err != nil {
		t.Fatal(err)
	}
	return chattest.New(t, discord)
}

func TestMistakesInTheCommandTableFailAtStart(t *testing.T) {
	good := pigLatinCommand()
	for name, commands := range map[string][]command{
		"twice":      {good, good},
		"no help":    {{name: "a", run: good.run}},
		"no handler": {{name: "a", help: "b"}},
	} {
		if _, err := newRoutes(commands, nil); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
