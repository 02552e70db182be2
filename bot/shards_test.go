package bot_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// inShardedClub is inClosedClub with a stand-in that recommends shards.
func inShardedClub(t *testing.T, config sandbox.Config, test func(t *testing.T, c *club)) {
	t.Helper()
	inClosedClub(t, func(t *testing.T, c *club) {
		c.Chat = chattest.New(t, sandboxtest.StartInMemory(t, config))
		c.config.APIURL, c.config.Dial = c.APIURL, c.Dial
		t.Cleanup(func() { c.stop() }) // before this stand-in closes
		test(t, c)
	})
}

// onShard moves new players to a server on one shard of count.
func (c *club) onShard(shard, count int) *club {
	moved := *c
	moved.Chat = c.WithNewPlayers().In(sandbox.ChannelOptions{Guild: c.AddGuildOn(shard, count)})
	return &moved
}

// launch starts a process for some shards, and does not wait for them.
func (c *club) launch(count int, ids ...int) (stop func()) {
	config := c.config
	config.Shards, config.ShardIDs = count, ids
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func() { stopped <- bot.RunWithEnglishCommands(ctx, config) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			c.t.Errorf("the bot stopped with: %v", err)
		}
		synctest.Wait()
	})
	c.t.Cleanup(stop)
	return stop
}

func (c *club) awaitShards() {
	c.t.Helper()
	for start := time.Now(); !c.Gateway().Connected; pass(100 * time.Millisecond) {
		if time.Since(start) > 2*time.Minute {
			c.t.Fatalf("only shards %v are connected", c.Gateway().Shards)
		}
	}
}

func (c *club) wantShards(want ...int) {
	c.t.Helper()
	if got := c.Gateway().Shards; !slices.Equal(got, want) {
		c.t.Fatalf("shards %v are connected, want %v", got, want)
	}
}

func TestTheRecommendedShardsStartBucketByBucket(t *testing.T) {
	inShardedClub(t, sandbox.Config{Shards: 5, MaxConcurrency: 2}, func(_ *testing.T, c *club) {
		c.launch(0)
		pass(4 * time.Second)
		c.wantShards(0, 1)
		pass(5 * time.Second)
		c.wantShards(0, 1, 2, 3)
		pass(2 * time.Second)
		c.wantShards(0, 1, 2, 3, 4)
		for shard := range 5 {
			there := c.onShard(shard, 5)
			there.Says(there.Play(there.Duel("tictactoe"), topRow...), chattest.Wins(there.A))
		}
	})
}

// In each case the stand-in fails the test if two identifies come too close.
func TestShardsTakeTurnsToIdentify(t *testing.T) {
	for name, test := range map[string]struct {
		trouble    func(*club)
		identifies int
	}{
		"all sessions end": {func(c *club) { c.CloseGateway(4009) }, 3},
		"one session ends": {func(c *club) { c.CloseShard(1, 4009) }, 1},
		"all are dropped":  {func(c *club) { c.DropGateway() }, 0},
		"restart":          {(*club).restart, 3},
		"slow to dial": {func(c *club) {
			c.Inject(sandbox.Fault{Delay: 4 * time.Second, Times: 1})
			c.CloseGateway(4009)
		}, 3},
	} {
		t.Run(name, func(t *testing.T) {
			inClosedClub(t, func(t *testing.T, c *club) {
				c.config.Shards = 3
				c.start()
				test.trouble(c)
				c.awaitShards()
				if again := c.Gateway().Identifies - 3; again != test.identifies {
					t.Errorf("%d more identifies, want %d", again, test.identifies)
				}
			})
		})
	}
}

// checkOutageOfShardOne takes one shard of two away for a minute, over a player's deadline.
func checkOutageOfShardOne(t *testing.T, c *club, cut, mend func()) {
	t.Helper()
	const clock = 30 * time.Second
	seconds := sandbox.Int("clock", int(clock.Seconds()))
	well, ill := c.onShard(0, 2), c.onShard(1, 2)
	private := c.WithNewPlayers().In(sandbox.ChannelOptions{Kind: sandbox.DM})
	wellBoard, illBoard := well.Duel("tictactoe", seconds), ill.Duel("tictactoe", seconds)
	pass(clock - 4*time.Second)
	illRun := c.onShard(1, 2).running()
	pass(2 * time.Second)

	cut()
	pass(4 * time.Second)
	c.Says(c.Now(wellBoard), chattest.Wins(well.B))
	c.Says(private.Run(private.A, "frogger"), "Press an arrow to start")
	held := world(c.Now(illRun))
	if frames := c.framesDuring(well.running(), 3*time.Second); frames != 3 {
		t.Errorf("%d frames in 3 s on the shard that is well, want 3", frames)
	}
	pass(time.Minute)
	if now := world(c.Now(illRun)); now != held {
		t.Errorf("a run that no press could reach went on from:\n%s\nto:\n%s", held, now)
	}

	mend()
	c.awaitShards()
	pass(clock - time.Second)
	c.Says(c.Now(illRun), "Paused")
	c.Says(c.Now(illBoard), chattest.ToMove(ill.A))
	pass(5 * time.Second)
	c.Says(c.Now(illBoard), chattest.Wins(ill.B))
}

func TestOneShardsOutageHoldsOnlyItsOwnGames(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.Shards = 2
		c.start()
		checkOutageOfShardOne(t, c, func() { c.CutShard(1) }, func() { c.MendShard(1) })
	})
}

func TestAnotherProcesssOutageIsChargedToNoOne(t *testing.T) {
	database := storetest.Postgres(t)
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.DatabaseURL = database
		c.launch(2, 0)
		pass(time.Second) // A process that waited on the other's migration would stop the fake clock.
		stop := c.launch(2, 1)
		c.awaitShards()
		checkOutageOfShardOne(t, c, stop, func() { c.launch(2, 1) })
	})
}

func TestWrongShardsStopItWithAPlainMessage(t *testing.T) {
	for _, test := range []struct {
		shards    int
		ids       []int
		key, want string
	}{
		{-1, nil, "", "DISCORD_SHARDS must be"},
		{0, []int{0}, "", "DISCORD_SHARD_IDS needs DISCORD_SHARDS"},
		{4, []int{1, 2, 3, 4}, "", "numbered from 0 to 3"},
		{2, []int{-1}, "", "numbered from 0 to 1"},
		{2, []int{1, 1}, "", "needs PostgreSQL"},
		{2, nil, strings.Repeat("5e", 32), "which DISCORD_PUBLIC_KEY turns off"},
		{0, []int{0}, strings.Repeat("5e", 32), "which DISCORD_PUBLIC_KEY turns off"},
	} {
		inClosedClub(t, func(t *testing.T, c *club) {
			c.config.DatabaseURL = storetest.File(t)
			c.config.Shards, c.config.ShardIDs, c.config.PublicKey = test.shards, test.ids, test.key
			if err := bot.Run(t.Context(), c.config); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestTooFewShardsStopItWithAPlainMessage(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		for range 5000 {
			c.AddGuild()
		}
		c.Expect(sandbox.GatewayMisuse)
		c.config.Shards = 2
		if err := bot.Run(t.Context(), c.config); err == nil || !strings.Contains(err.Error(), "raise DISCORD_SHARDS") {
			t.Errorf("got %v", err)
		}
		c.config.Shards = 0
		c.start()
		c.wantShards(0, 1, 2)
	})
}
