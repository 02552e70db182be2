package sandbox_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func (r *rig) identifyShard(shard, count int) frame {
	r.connect()
	return r.exchange(2, fmt.Sprintf(`{"token":%q,"shard":[%d,%d]}`, r.Token(), shard, count))
}

func TestEachShardGetsItsOwnGuilds(t *testing.T) {
	scenario(t, sandbox.Config{Shards: 3, MaxConcurrency: 3}, func(r *rig) {
		advice := r.call("GET", "/gateway/bot", "")
		equal(r.t, advice.at("shards")+" "+advice.at("session_start_limit.max_concurrency"), "3 3")
		for shard := range 3 {
			guild := r.AddGuildOn(shard, 3)
			var id uint64
			must(fmt.Sscan(guild, &id))
			equal(r.t, int((id>>22)%3), shard)
			place := r.AddChannel(sandbox.ChannelOptions{Guild: guild})
			ready := r.identifyShard(shard, 3)
			equal(r.t, ready.at("d.shard"), fmt.Sprintf("[%d,3]", shard))
			equal(r.t, ready.text("d.guilds.0.id") == guild || ready.text("d.guilds.0.id") == r.GuildID() && ready.text("d.guilds.1.id") == guild, true)
			equal(r.t, ready.at("d.guilds.2"), "")
			equal(r.t, r.Gateway().Connected, shard == 2)

			sent := must(r.Command(r.a, place, "play"))
			equal(r.t, r.read().text("d.id"), sent.ID)
			if shard == 0 {
				sent = must(r.Command(r.a, r.AddChannel(sandbox.ChannelOptions{Kind: sandbox.DM}), "play"))
				equal(r.t, r.read().text("d.id"), sent.ID)
			}
		}
		r.CloseShard(1, 4009)
		equal(r.t, r.Gateway().Shards, []int{0, 2})
		orphan := r.AddChannel(sandbox.ChannelOptions{Guild: r.AddGuildOn(1, 3)})
		equal(r.t, failure(r.Command(r.a, orphan, "play")), sandbox.ErrOffline)
	})
}

func TestABucketIdentifiesOnceInFiveSeconds(t *testing.T) {
	scenario(t, sandbox.Config{MaxConcurrency: 2}, func(r *rig) {
		equal(r.t, r.identifyShard(0, 4).text("t"), "READY")
		equal(r.t, r.identifyShard(1, 4).text("t"), "READY")
		time.Sleep(5*time.Second - time.Millisecond)
		equal(r.t, r.identifyShard(2, 4).at("op"), "9")
		time.Sleep(time.Millisecond)
		equal(r.t, r.identifyShard(2, 4).text("t"), "READY")
		equal(r.t, r.identifyShard(4, 4).at("closed"), "4010")
		r.blamed(sandbox.RateLimited, sandbox.GatewayMisuse)
	})
}

func TestACutShardCannotLogInUntilItIsMended(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.CutShard(0)
		equal(r.t, r.resume(1).at("closed"), "1006")
		r.MendShard(0)
		equal(r.t, r.resume(1).text("t"), "RESUMED")
	})
}
