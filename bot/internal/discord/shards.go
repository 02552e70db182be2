package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
)

// Shards is the host's choice of gateway shards. The zero value runs as many as Discord recommends.
type Shards struct {
	// Count is over all processes, and IDs are those that this one runs.
	Count int
	IDs   []int
}

// Check refuses a choice that cannot work on any database.
func (s Shards) Check(byEndpoint bool) error {
	switch {
	case s.Count == 0 && len(s.IDs) == 0:
		return nil
	case byEndpoint:
		return errors.New("DISCORD_SHARDS and DISCORD_SHARD_IDS are for the gateway, which DISCORD_PUBLIC_KEY turns off: remove them or the key")
	case s.Count < 0:
		return errors.New("DISCORD_SHARDS must be 1 or more: leave it unset to use the count that Discord recommends")
	case s.Count == 0:
		return errors.New("DISCORD_SHARD_IDS needs DISCORD_SHARDS: set it to the total number of shards, the same in every process")
	}
	for _, id := range s.IDs {
		if id < 0 || id >= s.Count {
			return fmt.Errorf("DISCORD_SHARD_IDS names shard %d, but with DISCORD_SHARDS=%d they are numbered from 0 to %d", id, s.Count, s.Count-1)
		}
	}
	return nil
}

// AreSplit is true if some shards are left to other processes.
func (s Shards) AreSplit() bool { return len(s.here(s.Count)) < s.Count }

// here lists in order, each once, the shards of count that this process runs.
func (s Shards) here(count int) []int {
	if len(s.IDs) > 0 {
		return slices.Compact(slices.Sorted(slices.Values(s.IDs)))
	}
	ids := make([]int, count)
	for id := range ids {
		ids[id] = id
	}
	return ids
}

// Listener is told what happens to this process's shards.
type Listener struct {
	// OnStart is told how many there are. They start offline.
	OnStart func(here int)
	// OnConnection is told of each change. When alive returns nil, every click
	// made before it was called has been received.
	OnConnection func(shard, count int, online bool, alive func(context.Context) error)
	// OnNewSession is told that what members did while a shard was offline is lost.
	OnNewSession func(shard int)
}

// RunShards keeps this process's shards connected until ctx ends.
func (a App) RunShards(ctx context.Context, config gateway.Config, shards Shards, turns gateway.Turns, listener Listener) error {
	var advice rest.Gateway
	err := a.persist(ctx, func(ctx context.Context) (err error) {
		advice, err = a.REST.Gateway(ctx)
		return err
	})
	if err != nil {
		return err
	}
	count := cmp.Or(shards.Count, advice.Shards)
	here := shards.here(count)
	listener.OnStart(len(here))
	config.URL, config.Log = a.REST.GatewayURL, a.Log
	if count == 1 {
		config.URL = a.startingAt(advice.URL)
	} else {
		a.Log.Info("starting shards", "here", len(here), "in_all", count, "at_once", advice.MaxConcurrency)
	}
	probe := new(gateway.Probe)
	return gateway.RunShards(ctx, config, gateway.Shards{
		IDs: here, Count: count, MaxConcurrency: advice.MaxConcurrency, Turns: turns, Probe: probe,
		OnNewSession: listener.OnNewSession,
		OnConnection: func(id int, up bool) {
			listener.OnConnection(id, count, up, func(ctx context.Context) error { return probe.Alive(ctx, id) })
		},
	})
}

// startingAt spares a bot's only shard from asking for what it has just been told.
func (a App) startingAt(first string) func(context.Context) (string, error) {
	return func(ctx context.Context) (url string, err error) {
		if url, first = first, ""; url != "" {
			return url, nil
		}
		return a.REST.GatewayURL(ctx)
	}
}
