// Package gateway keeps the bot connected to Discord's gateway, the WebSocket
// over which interactions arrive.
//
// It uses discordgo's event type and WebSocket library but not Session.Open,
// which cannot be supervised from outside. Open deadlocks for good on op 7 or
// 11 in the handshake. After it, the Session hides close codes and op 9, keeps
// its URL private, and panics on some events in a goroutine of its own.
package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
)

// Config says how to connect and whom to tell. The callbacks are called one at
// a time and must not block. If one panics, that is logged and Run carries on.
type Config struct {
	Token string // without the "Bot " prefix
	// URL is asked before each new session, and may refuse it for a while.
	URL func(ctx context.Context) (string, error)
	// Dial opens connections. Nil is the network.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
	Log  *slog.Logger // optional
	// OnInteraction gets each INTERACTION_CREATE payload in order. It must copy what it keeps.
	OnInteraction func(raw json.RawMessage)
	// OnConnection, if set, is told when a session is ready and when it is lost.
	OnConnection func(up bool)
	// OnNewSession, if set, is told first when a session is not a resumed one,
	// so that what members did since the last is lost.
	OnNewSession func()

	// RunShards sets these. Both are nil for a bot's only session.
	shard *[2]int // its id, and the count
	turn  *turn

	probe *Probe // RunShards sets it too
}

func (c Config) shardID() int {
	if c.shard == nil {
		return 0
	}
	return c.shard[0]
}

// Run stays connected until ctx ends, when it says goodbye and returns nil.
// It returns an error only for a cause that no reconnection can cure.
func Run(ctx context.Context, config Config) error {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	c := &client{Config: config, pace: newPace()}
	for {
		readyAt, err := c.connect(ctx)
		c.turn.end(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if fatal := fatalCause(err); fatal != nil {
			return fatal
		}

		c.session.noteEnding(!readyAt.IsZero(), err)
		wait := max(c.pace.backOff(readyAt), rest.RetryAfter(err), demandedWait(err))
		if !c.session.resumable() {
			wait = max(wait, c.pace.untilIdentify())
		}
		c.Log.Log(ctx, levelOf(err), "reconnecting to Discord's gateway",
			"cause", describe(err), "in", wait.Round(time.Millisecond), "resuming", c.session.resumable())
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil
		}
	}
}

// A client is what outlives a connection.
type client struct {
	Config
	session session
	pace    pace
}
