package scheduler

import (
	"context"
	"sync"
	"time"
)

// alarm wakes the ticker at the earliest time that anyone has asked for, and
// otherwise never.
type alarm struct {
	mu    sync.Mutex
	at    time.Time
	timer *time.Timer
}

func newAlarm() *alarm { return &alarm{at: time.Now(), timer: time.NewTimer(0)} }

// ringBy makes the alarm ring no later than at. The zero time asks for nothing.
func (a *alarm) ringBy(at time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !at.IsZero() && (a.at.IsZero() || at.Before(a.at)) {
		a.at = at
		a.timer.Reset(time.Until(at))
	}
}

// wait returns true when the alarm rings, and false when ctx ends.
func (a *alarm) wait(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-a.timer.C:
		a.mu.Lock()
		defer a.mu.Unlock()
		a.at = time.Time{}
		return true
	}
}
