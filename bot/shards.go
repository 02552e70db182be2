package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/gateway"
	"github.com/clubcade/clubcade/bot/internal/rest"
)

// checkShards refuses shard settings that cannot work on any database.
func (c Config) checkShards() error {
	switch {
	case c.Shards == 0 && len(c.ShardIDs) == 0:
		return nil
	case c.PublicKey != "":
		return errors.New("DISCORD_SHARDS and DISCORD_SHARD_IDS are for the gateway, which DISCORD_PUBLIC_KEY turns off: remove them or the key")
	case c.Shards < 0:
		return errors.New("DISCORD_SHARDS must be 1 or more: leave it unset to use the count that Discord recommends")
	case c.Shards == 0:
		return errors.New("DISCORD_SHARD_IDS needs DISCORD_SHARDS: set it to the total number of shards, the same in every process")
	}
	for _, id := range c.ShardIDs {
		if id < 0 || id >= c.Shards {
			return fmt.Errorf("DISCORD_SHARD_IDS names shard %d, but with DISCORD_SHARDS=%d they are numbered from 0 to %d", id, c.Shards, c.Shards-1)
		}
	}
	return nil
}

// shardIDs lists in order, each once, the shards of count that this process runs.
func (c Config) shardIDs(count int) []int {
	if len(c.ShardIDs) > 0 {
		return slices.Compact(slices.Sorted(slices.Values(c.ShardIDs)))
	}
	ids := make([]int, count)
	for id := range ids {
		ids[id] = id
	}
	return ids
}

var errSplitNeedsPostgres = errors.New("DISCORD_SHARD_IDS leaves some shards to other processes, which needs PostgreSQL: " +
	"set DATABASE_URL to a postgres:// URL, or remove DISCORD_SHARD_IDS to run every shard here")

// runShards passes on the interactions of this process's shards until ctx ends.
func (b *bot) runShards(ctx context.Context, take func(payload json.RawMessage)) error {
	var advice rest.Gateway
	err := b.persist(ctx, func(ctx context.Context) (err error) {
		advice, err = b.discord.Gateway(ctx)
		return err
	})
	if err != nil {
		return err
	}
	count := cmp.Or(b.config.Shards, advice.Shards)
	ids := b.config.shardIDs(count)
	b.shards.Store(int64(len(ids)))
	url := b.discord.GatewayURL
	if count == 1 {
		url = b.startingAt(advice.URL)
	} else {
		b.log.Info("starting shards", "here", len(ids), "in_all", count, "at_once", advice.MaxConcurrency)
	}
	probe := new(gateway.Probe)
	return gateway.RunShards(ctx,
		gateway.Config{Token: b.config.Token, URL: url, Dial: b.config.Dial, Log: b.log, OnInteraction: take},
		gateway.Shards{
			IDs: ids, Count: count, MaxConcurrency: advice.MaxConcurrency, Turns: b.store, Probe: probe,
			OnNewSession: b.sessions.LostSession,
			OnConnection: func(id int, up bool) {
				b.setLink(id, count, up, func(ctx context.Context) error { return probe.Alive(ctx, id) })
			},
		})
}

// startingAt spares a bot's only shard from asking for what it has just been told.
func (b *bot) startingAt(first string) func(context.Context) (string, error) {
	return func(ctx context.Context) (url string, err error) {
		if url, first = first, ""; url != "" {
			return url, nil
		}
		return b.discord.GatewayURL(ctx)
	}
}
