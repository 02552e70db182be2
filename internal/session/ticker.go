package session

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// lease is how long someone has to finish with a match before it comes due again.
	lease = 3 * time.Second
	// maxWorkers bounds the matches being served at once. Most wait on Discord.
	maxWorkers = 256
	// tickSpacing lets what comes due close together share its commits.
	tickSpacing = 20 * time.Millisecond
	// retryDelay follows an error from the database.
	retryDelay = time.Second
)

// Run is the ticker. It serves each match as it comes due, and sleeps while
// none is. It returns when ctx ends and its workers have stopped.
func (m *Manager) Run(ctx context.Context) {
	// With no other replica, whoever was painting before this start will not finish.
	if !m.store.Shared() {
		if err := m.store.HastenRepaints(ctx, now()); err != nil {
			m.log.Error("repaints have to wait for their leases", "error", err)
		}
	}
	workers := &pool{slots: make(chan struct{}, maxWorkers)}
	for m.alarm.wait(ctx) {
		if err := m.tick(ctx, workers); err != nil && ctx.Err() == nil {
			m.log.Error("the ticker cannot use the database", "error", err)
			m.alarm.ringBy(now().Add(retryDelay))
		}
		if workers.free() < maxWorkers {
			time.Sleep(tickSpacing)
		}
	}
	workers.running.Wait()
	m.computer.wait()
	if err := m.storeReceipts(context.WithoutCancel(ctx)); err != nil {
		m.log.Error("some messages will be repainted at the next start", "error", err)
	}
}

func (m *Manager) tick(ctx context.Context, workers *pool) error {
	if err := m.storeReceipts(ctx); err != nil {
		return err
	}
	shards := m.uptime.connected()
	if len(shards.IDs) == 0 {
		return nil
	}
	if err := m.keepInStep(ctx, shards); err != nil {
		return err
	}
	return errors.Join(
		m.work(ctx, workers, shards, store.Matches, m.serveMatch),
		m.work(ctx, workers, shards, store.Tournaments, m.serveEvent),
		m.work(ctx, workers, shards, store.UsedLimits, m.store.DropUsedLimit),
	)
}

// work hands what is due on one agenda to the workers, and sets the alarm for the rest.
func (m *Manager) work(ctx context.Context, workers *pool, shards store.Shards, agenda store.Agenda, serve func(context.Context, ids.Match) error) error {
	next, err := m.store.NextDue(ctx, agenda, shards)
	if err != nil || !reached(next) {
		m.alarm.ringBy(next)
		return err
	}
	due, err := m.store.ClaimDue(ctx, agenda, shards, now(), now().Add(lease), max(1, workers.free()))
	if err != nil {
		return err
	}
	for _, id := range due {
		workers.start(func() {
			defer m.survivePanic(id)
			brush := m.brushes.take(id, brushPatience)
			if brush == nil {
				return // Its painter reschedules it, or else its lease does.
			}
			defer brush.release()
			if err := serve(ctx, id); err != nil && ctx.Err() == nil {
				m.log.Error("what was due could not be done", "agenda", agenda, "id", id, "error", err)
			}
		})
	}
	m.alarm.ringBy(now())
	return nil
}

// survivePanic keeps a fault in one game from ending all the others.
func (m *Manager) survivePanic(id ids.Match) {
	if cause := recover(); cause != nil {
		m.log.Error("a match panicked", "match", id, "cause", cause, "stack", string(debug.Stack()))
	}
}

func reached(t time.Time) bool { return !t.IsZero() && !t.After(now()) }

// pool runs a bounded number of goroutines.
type pool struct {
	slots   chan struct{}
	running sync.WaitGroup
}

func (p *pool) free() int { return cap(p.slots) - len(p.slots) }

// start waits for a free slot.
func (p *pool) start(work func()) {
	p.slots <- struct{}{}
	p.running.Go(func() {
		defer func() { <-p.slots }()
		work()
	})
}
