package session

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

const (
	// pulseEvery is how often a replica looks for work that another has scheduled,
	// or left behind by dying. A process that has the database to itself never polls.
	pulseEvery = time.Second
	// maxPulseGap is the longest that a shard can go without a pulse and count as online.
	maxPulseGap = pulseEvery + blip
)

// keepInStep takes the uptime from the database, so that one replica's restart
// pauses no run, while an outage of them all, or a failure of any, is still
// charged to no player.
func (m *Manager) keepInStep(ctx context.Context, shards store.Shards) error {
	if !m.store.Shared() {
		return nil
	}
	u := &m.uptime
	u.mu.Lock()
	next := u.nextPulse
	u.mu.Unlock()
	if now().Before(next) {
		m.alarm.ringBy(next)
		return nil
	}

	all, err := m.store.Pulse(ctx, shards, now(), maxPulseGap, m.lastFailure())
	if err != nil {
		return err
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.pulses = make(map[int]time.Time, len(all))
	for _, up := range all {
		u.pulses[up.Shard] = up.Since
	}
	u.nextPulse = now().Add(pulseEvery)
	m.alarm.ringBy(u.nextPulse)
	return nil
}
