package scheduler

import (
	"context"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
)

// reminderSpacing lets the rows of a busy process share their commits.
const reminderSpacing = 40 * time.Millisecond

// Remind has a row served at a time that only this process knows, which spares the database a search
// and a lease. A reminder dies with the process, so the row also needs a later due_at. The zero time is none.
type Remind[K ~string] func(id K, at time.Time)

// reminders has the earliest time that was asked for each row.
type reminders struct {
	alarm *alarm
	mu    sync.Mutex
	times map[row]time.Time
}

func (r *reminders) add(due row, at time.Time) {
	if at.IsZero() {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.times[due] = clock.Earliest(r.times[due], at)
	r.alarm.ringBy(at)
}

// takeDue also sets the alarm for the rest.
func (r *reminders) takeDue(now time.Time) (due []row) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var next time.Time
	for waiting, at := range r.times {
		if clock.Reached(at, now) {
			due = append(due, waiting)
			delete(r.times, waiting)
		} else {
			next = clock.Earliest(next, at)
		}
	}
	r.alarm.ringBy(next)
	return due
}

func (s *Scheduler) runReminders(ctx context.Context) {
	for s.reminders.alarm.wait(ctx) {
		due := s.reminders.takeDue(clock.Now())
		for _, row := range due {
			s.start(ctx, row)
		}
		if len(due) > 0 {
			time.Sleep(reminderSpacing)
		}
	}
}
