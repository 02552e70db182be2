package session

import (
	"context"
	"time"
)

// pulseEvery is how often a replica looks for work that another has scheduled,
// or left behind by dying. A process that has the database to itself never polls.
const pulseEvery = time.Second

// keepInStep takes the uptime from the database, so that one replica's restart
// pauses no run, while an outage of them all, or of the database, is still
// charged to no player.
func (m *Manager) keepInStep(ctx context.Context) error {
	u := &m.uptime
	if !m.store.Shared() || now().Before(u.nextPulse) {
		m.alarm.ringBy(u.nextPulse)
		return nil
	}
	since, err := m.store.Pulse(ctx, now(), pulseEvery+blip)
	if err != nil {
		return err
	}
	u.nextPulse = now().Add(pulseEvery)
	m.alarm.ringBy(u.nextPulse)
	u.mu.Lock()
	defer u.mu.Unlock()
	u.since = since
	return nil
}
