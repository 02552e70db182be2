package session

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// blip is an outage too short to lose a click: Discord replays what was missed,
// and a click can be answered for three seconds.
const blip = 2 * time.Second

// uptime knows since when members' clicks have been reaching the bot, shard by shard.
type uptime struct {
	mu     sync.Mutex
	shards int
	// links are the shards that this process has connected, now or before.
	links map[int]link
	// pulses is every process's uptime. It stays nil unless the database is shared.
	pulses    map[int]store.Uptime
	nextPulse time.Time
}

type link struct {
	online           bool
	since, droppedAt time.Time
}

// SetOnline says whether the clicks of one shard of count can reach the bot.
// While they cannot, no clock on that shard runs out, and afterwards its players
// have their whole time again. A bot with no shards is shard 0 of 1.
func (m *Manager) SetOnline(shard, count int, online bool) {
	u := &m.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.links == nil {
		u.links = map[int]link{}
	}
	l := u.links[shard]
	switch {
	case online == l.online:
		return
	case !online:
		l.droppedAt = now()
	case now().Sub(l.droppedAt) > blip:
		l.since = now()
	}
	l.online = online
	u.shards, u.links[shard], u.nextPulse = count, l, time.Time{}
	m.alarm.ringBy(now())
}

// connected lists in order the shards, of count, that are online in this process.
func (u *uptime) connected() (shards []int, count int) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for shard, l := range u.links {
		if l.online {
			shards = append(shards, shard)
		}
	}
	slices.Sort(shards)
	return shards, u.shards
}

// of returns the uptime of a guild's shard, if that shard is online.
func (u *uptime) of(guild store.GuildID) (up store.Uptime, online bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	shard := shardOf(guild, u.shards)
	l, ours := u.links[shard]
	if u.pulses == nil {
		return store.Uptime{Shard: shard, Since: l.since, SeenAt: now()}, l.online
	}
	up = u.pulses[shard]
	online = now().Sub(up.SeenAt) <= maxPulseGap
	if ours {
		up.SeenAt, online = now(), online && l.online
	}
	return up, online
}

// shardOf is Discord's rule. A direct message has no guild, and comes to shard 0.
func shardOf(guild store.GuildID, count int) int {
	if count <= 1 {
		return 0
	}
	id, _ := strconv.ParseUint(string(guild), 10, 64)
	return int((id >> 22) % uint64(count))
}
