package session

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// blip is an outage too short to lose a click, if the session is resumed: Discord
// replays what was missed, and a click can be answered for three seconds.
const blip = 2 * time.Second

var errOffline = errors.New("the shard is offline")

// CatchUp returns nil once the bot has dealt with every move that some members
// made before it was called. An error means that a move may have been lost.
type CatchUp func(ctx context.Context, members []ids.Member) error

// uptime knows since when the bot has been able to take and store members'
// clicks, shard by shard.
type uptime struct {
	mu     sync.Mutex
	shards int
	// links are the shards that this process has connected, now or before.
	links map[int]link
	// overloadedAt is when a click was last turned away for want of room.
	overloadedAt time.Time

	// pulses is each shard's uptime over all replicas. It stays nil unless the database is shared.
	pulses    map[int]time.Time
	nextPulse time.Time
}

type link struct {
	// catchUp is nil while the shard is offline.
	catchUp          CatchUp
	since, droppedAt time.Time
	// sessionAt is when a new session last began, with no replay of what came before.
	sessionAt time.Time
}

// Online says that the clicks of one shard of count can reach the bot. A bot
// with no shards is shard 0 of 1.
func (m *Manager) Online(shard, count int, catchUp CatchUp) {
	u := &m.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	l := u.links[shard]
	if l.catchUp == nil && now().Sub(l.droppedAt) > blip {
		l.since = now()
	}
	l.catchUp = catchUp
	u.shards, u.links[shard], u.nextPulse = count, l, time.Time{}
	m.alarm.ringBy(now())
}

// Offline says that a shard's clicks cannot reach the bot. Time stands still for its games.
func (m *Manager) Offline(shard int) {
	u := &m.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	if l := u.links[shard]; l.catchUp != nil {
		u.links[shard] = link{since: l.since, sessionAt: l.sessionAt, droppedAt: now()}
	}
}

// LostSession says that a shard's clicks since it went offline will never come, however short the gap.
func (m *Manager) LostSession(shard int) {
	u := &m.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	l := u.links[shard]
	l.sessionAt = now()
	u.links[shard] = l
}

// Overloaded says that a click was turned away through no fault of its member's.
func (m *Manager) Overloaded() {
	m.uptime.mu.Lock()
	defer m.uptime.mu.Unlock()
	m.uptime.overloadedAt = now()
}

// lastFailure is when this process last could not take or store a click that had reached it.
func (m *Manager) lastFailure() time.Time {
	m.uptime.mu.Lock()
	defer m.uptime.mu.Unlock()
	return later(m.uptime.overloadedAt, m.store.LastWriteFailure().Truncate(time.Millisecond))
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// connected lists the shards that are online in this process.
func (u *uptime) connected() store.Shards {
	u.mu.Lock()
	defer u.mu.Unlock()
	online := store.Shards{Count: u.shards}
	for shard, l := range u.links {
		if l.catchUp != nil {
			online.IDs = append(online.IDs, shard)
		}
	}
	slices.Sort(online.IDs)
	return online
}

// linkOf returns the link of a guild's shard, or errOffline.
func (u *uptime) linkOf(guild ids.Guild) (link, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	shard := shardOf(guild, u.shards)
	l := u.links[shard]
	if l.catchUp == nil {
		return l, errOffline
	}
	if since, shared := u.pulses[shard]; shared {
		l.since = since
	}
	return l, nil
}

// shardOf is Discord's rule. A direct message has no guild, and comes to shard 0.
func shardOf(guild ids.Guild, count int) int {
	if count <= 1 {
		return 0
	}
	id, _ := strconv.ParseUint(string(guild), 10, 64)
	return int((id >> 22) % uint64(count))
}
