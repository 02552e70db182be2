package gateway_test

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// answerAll runs a bot that replies to every interaction, until ctx ends.
func answerAll(ctx context.Context, t *testing.T, discord *sandboxtest.Discord, gatewayToken string) error {
	client, err := rest.New(rest.Config{Token: discord.Token(), APIURL: discord.APIURL, Dial: discord.Dial})
	if err != nil {
		return err
	}
	defer client.Close()
	var replies sync.WaitGroup
	defer replies.Wait()
	return gateway.Run(ctx, gateway.Config{
		Token: gatewayToken, URL: client.GatewayURL, Dial: discord.Dial,
		OnInteraction: func(raw json.RawMessage) {
			var in rest.Interaction
			err := json.Unmarshal(raw, &in)
			replies.Go(func() {
				if err == nil {
					err = client.Reply(ctx, in, rest.Message{Content: "here"})
				}
				if err != nil {
					t.Error(err)
				}
			})
		},
	})
}

func TestHealsAgainstTheStandIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		discord := sandboxtest.StartInMemory(t, sandbox.Config{})
		member, channel := discord.AddMember("A"), discord.AddChannel(sandbox.ChannelOptions{})
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		result := make(chan error, 1)
		discord.FailHandshakes(sandbox.RefuseUpgrade, sandbox.NoHello, sandbox.ReconnectBeforeHello,
			sandbox.ReconnectMidHandshake, sandbox.InvalidSessionMidHandshake, sandbox.AckMidHandshake)
		go func() { result <- answerAll(ctx, t, discord, discord.Token()) }()

		for _, step := range []struct {
			name                string
			trouble             func()
			identifies, resumes int // in all, so far
		}{
			{"bad handshakes", func() {}, 3, 0},
			{"drop", discord.DropGateway, 3, 1},
			{"op 7", discord.RequestReconnect, 3, 2},
			{"silence", discord.SilenceGateway, 3, 3},
			{"4007", func() { discord.CloseGateway(4007) }, 4, 3},
			{"op 9", func() { discord.InvalidateSession(false) }, 5, 3},
			{"long outage", func() { discord.ForgetSession(); discord.DropGateway() }, 6, 4},
		} {
			step.trouble()
			time.Sleep(3 * time.Minute)
			if stats := discord.Gateway(); stats.Identifies != step.identifies || stats.Resumes != step.resumes || stats.Open != 1 {
				t.Errorf("after %s: %+v", step.name, stats)
			}
			in, err := discord.Command(member, channel, "ping", sandbox.Unchecked())
			if err == nil {
				_, err = in.Wait(ctx)
			}
			if err != nil {
				t.Fatalf("after %s: %v", step.name, err)
			}
			synctest.Wait()
		}

		stop()
		err := <-result
		synctest.Wait()
		if code := discord.Gateway().LastCloseByBot; err != nil || code != 1000 {
			t.Errorf("Run returned %v, and closed with %d", err, code)
		}
	})
}

func TestABadTokenIsTriedOnceOverLoopback(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{})
	discord.Expect(sandbox.Unauthorized)
	err := answerAll(t.Context(), t, discord, "mistyped")
	if tries := discord.Gateway().Identifies; !errors.Is(err, gateway.ErrBadToken) || tries != 1 {
		t.Errorf("Run returned %v after %d identifies", err, tries)
	}
}

func newClient(t *testing.T, discord *sandboxtest.Discord) *rest.Client {
	t.Helper()
	client, err := rest.New(rest.Config{Token: discord.Token(), APIURL: discord.APIURL, Dial: discord.Dial})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	return client
}
