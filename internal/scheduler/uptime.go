package scheduler

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// harmlessGap is an outage too short to lose a click, if the session is resumed:
	// Discord replays what was missed, and a click can be answered for three seconds.
	harmlessGap = 2 * time.Second
	// shareEvery is how often a replica reports that it is up, and looks for work
	// that another has scheduled. A process that has the database to itself never polls.
	shareEvery = time.Second
)

// ErrOffline says that a server's clicks cannot reach this process.
var ErrOffline = errors.New("the shard is offline")

// CatchUp returns nil once the bot has dealt with every move that some members
// made before it was called. An error means that a move may have been lost.
type CatchUp func(ctx context.Context, members []ids.Member) error

// Link is how a server's clicks have been reaching the bot.
type Link struct {
	// UpSince is the end of the last outage.
	UpSince time.Time
	// FaultlessSince is the last time at which a click may have been lost, in an outage or otherwise.
	FaultlessSince time.Time
	CatchUp        CatchUp
}

// Uptime knows since when the bot has been able to take and store members' clicks, shard by shard.
type Uptime struct {
	db     *store.Store
	wakeBy func(time.Time)

	mu     sync.Mutex
	shards int
	// links are the shards that this process has connected, now or before.
	links map[int]link
	// overloadedAt is when a click was last turned away for want of room.
	overloadedAt time.Time
	// shared is each shard's uptime over all replicas. It stays nil on SQLite.
	shared    map[int]time.Time
	nextShare time.Time
}

type link struct {
	// catchUp is nil while the shard is offline.
	catchUp          CatchUp
	since, droppedAt time.Time
	// sessionAt is when a new session last began, with no replay of what came before.
	sessionAt time.Time
}

func (u *Uptime) change(shard int, change func(*link)) {
	u.mu.Lock()
	defer u.mu.Unlock()
	l := u.links[shard]
	change(&l)
	u.links[shard] = l
}

// Online says that the clicks of one shard of count can reach the bot. A bot
// with no shards is shard 0 of 1.
func (u *Uptime) Online(shard, count int, catchUp CatchUp) {
	u.change(shard, func(l *link) {
		if l.catchUp == nil && time.Since(l.droppedAt) > harmlessGap {
			l.since = clock.Now()
		}
		l.catchUp, u.shards, u.nextShare = catchUp, count, time.Time{}
	})
	u.wakeBy(clock.Now())
}

// Offline says that a shard's clicks cannot reach the bot. Time stands still for its games.
func (u *Uptime) Offline(shard int) {
	u.change(shard, func(l *link) { l.catchUp, l.droppedAt = nil, clock.Now() })
}

// LostSession says that a shard's clicks since it went offline will never come, however short the gap.
func (u *Uptime) LostSession(shard int) { u.change(shard, func(l *link) { l.sessionAt = clock.Now() }) }

// Overloaded says that a click was turned away through no fault of its member's.
func (u *Uptime) Overloaded() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.overloadedAt = clock.Now()
}

// LinkOf returns a server's link, or ErrOffline.
func (u *Uptime) LinkOf(guild ids.Guild) (Link, error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	shard := guild.Shard(u.shards)
	l := u.links[shard]
	if l.catchUp == nil {
		return Link{}, ErrOffline
	}
	if since, ok := u.shared[shard]; ok {
		l.since = since
	}
	return Link{UpSince: l.since, FaultlessSince: latest(l.since, l.sessionAt, u.lastFailure()), CatchUp: l.catchUp}, nil
}

// lastFailure is when this process last could not take or store a click that had reached it.
func (u *Uptime) lastFailure() time.Time {
	return latest(u.overloadedAt, u.db.LastWriteFailure().Truncate(time.Millisecond))
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// connected lists the shards that are online in this process.
func (u *Uptime) connected() store.Shards {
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

// share pools the uptime with other replicas, so that one replica's restart
// pauses no run, while an outage of them all, or a failure of any, is still
// charged to no player.
func (u *Uptime) share(ctx context.Context, shards store.Shards) error {
	if !u.db.Shared() {
		return nil
	}
	u.mu.Lock()
	next, failedAt := u.nextShare, u.lastFailure()
	u.mu.Unlock()
	if clock.Now().Before(next) {
		u.wakeBy(next)
		return nil
	}
	shared, err := u.db.Replicas().ReportUptime(ctx, shards, clock.Now(), shareEvery+harmlessGap, failedAt)
	if err != nil {
		return err
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.shared = make(map[int]time.Time, len(shared))
	for _, up := range shared {
		u.shared[up.Shard] = up.Since
	}
	u.nextShare = clock.Now().Add(shareEvery)
	u.wakeBy(u.nextShare)
	return nil
}
