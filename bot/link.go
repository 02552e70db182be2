package bot

import (
	"context"
	"encoding/json"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/internal/ids"
)

// transitTime is how long a click may take to reach the endpoint.
const transitTime = time.Second

// linkEndpoint counts the endpoint as the one shard. Discord cannot be asked whether
// a click is on its way there, so the link waits for one, and sees that the network is up.
func (b *bot) linkEndpoint() {
	var asking singleflight.Group
	b.shards.Store(1)
	b.setLink(0, 1, true, func(ctx context.Context) error {
		time.Sleep(transitTime)
		_, err, _ := asking.Do("", func() (any, error) {
			ctx, cancel := context.WithTimeout(ctx, discord.AnswerDeadline)
			defer cancel()
			return b.discord.Identify(ctx)
		})
		return err
	})
}

// setLink is told of each change to a shard, which starts offline. When alive
// returns nil, every click made before it was called has been received.
func (b *bot) setLink(shard, count int, online bool, alive func(context.Context) error) {
	if !online {
		b.schedule.Uptime.Offline(shard)
		b.shardsOnline.Add(-1)
		return
	}
	b.schedule.Uptime.Online(shard, count, func(ctx context.Context, members []ids.Member) error {
		if err := alive(ctx); err != nil {
			return err
		}
		b.router.AwaitMoves(members)
		return b.discord.Trouble()
	})
	b.shardsOnline.Add(1)
}

// runShards passes on the interactions of this process's shards until ctx ends.
func (b *bot) runShards(ctx context.Context, handle func(payload []byte)) error {
	config := gateway.Config{Token: b.config.Token, Dial: b.config.Dial, OnInteraction: func(payload json.RawMessage) { handle(payload) }}
	return b.app.RunShards(ctx, config, b.config.shards(), b.store.Replicas(), discord.Listener{
		OnStart:      func(here int) { b.shards.Store(int64(here)) },
		OnConnection: b.setLink,
		OnNewSession: b.schedule.Uptime.LostSession,
	})
}
