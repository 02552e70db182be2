package session

import (
	"sync"
	"time"
)

// blip is an outage too short to lose a click: Discord replays what was missed,
// and a click can be answered for three seconds.
const blip = 2 * time.Second

// uptime knows since when members' clicks have been reaching the bot.
type uptime struct {
	mu        sync.Mutex
	online    bool
	since     time.Time
	droppedAt time.Time
	// nextPulse belongs to the ticker.
	nextPulse time.Time
}

// SetOnline says whether clicks can reach the bot. While they cannot, no clock
// runs out, and afterwards everyone has their whole time again.
func (m *Manager) SetOnline(online bool) {
	u := &m.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	switch {
	case online == u.online:
		return
	case !online:
		u.droppedAt = now()
	case now().Sub(u.droppedAt) > blip:
		u.since = now()
	}
	u.online = online
	m.alarm.ringBy(now())
}

func (u *uptime) read() (since time.Time, online bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.since, u.online
}
