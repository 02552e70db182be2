package session

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"time"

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

// errShardOffline leaves a match as it is, to come due again when its lease ends.
var errShardOffline = errors.New("the match's shard is offline")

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
	m.thoughts.running.Wait()
	if err := m.storeReceipts(context.WithoutCancel(ctx)); err != nil {
		m.log.Error("some messages will be repainted at the next start", "error", err)
	}
}

func (m *Manager) tick(ctx context.Context, workers *pool) error {
	if err := m.storeReceipts(ctx); err != nil {
		return err
	}
	shards, count := m.uptime.connected()
	if len(shards) == 0 {
		return nil
	}
	if err := m.keepInStep(ctx, shards, count); err != nil {
		return err
	}
	return errors.Join(
		m.work(ctx, workers, store.Matches, m.serveMatch),
		m.work(ctx, workers, store.Tournaments, m.serveEvent),
	)
}

// work hands what is due on one agenda to the workers, and sets the alarm for the rest.
func (m *Manager) work(ctx context.Context, workers *pool, agenda store.Agenda, serve func(context.Context, store.MatchID) error) error {
	next, err := m.store.NextDue(ctx, agenda)
	if err != nil || !reached(next) {
		m.alarm.ringBy(next)
		return err
	}
	due, err := m.store.ClaimDue(ctx, agenda, now(), now().Add(lease), max(1, workers.free()))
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
	return err
}

// serveMatch applies a match's deadline and repaints its message, if either is due.
func (m *Manager) serveMatch(ctx context.Context, id store.MatchID) error {
	var repaint bool
	match, err := m.edit(ctx, id, func(match *Match) error {
		if err := m.advance(match); err != nil {
			return err
		}
		repaint = claimRepaint(&match.Screen)
		return nil
	})
	if errors.Is(err, errShardOffline) {
		return nil
	}
	if err == nil && match.ComputerToMove() {
		m.thoughts.start(ctx, id, match.Member(match.Challenger), func(ctx context.Context) { m.think(ctx, match) })
	}
	if err == nil && repaint {
		err = m.paint(ctx, match, paintTimeout)
	}
	return err
}

// claimRepaint reports whether a repaint is due, and if so leases it.
func claimRepaint(screen *store.Screen) bool {
	if !reached(screen.RepaintAt) {
		return false
	}
	screen.RepaintAt = now().Add(lease)
	return true
}

// survivePanic keeps a fault in one game from ending all the others.
func (m *Manager) survivePanic(id store.MatchID) {
	if cause := recover(); cause != nil {
		m.log.Error("a match panicked", "match", id, "cause", cause, "stack", string(debug.Stack()))
	}
}

// advance does what the passing of time does to a match.
func (m *Manager) advance(match *Match) error {
	switch up, online := m.uptime.of(match.Guild); {
	case !online:
		return errShardOffline
	case match.beating():
		return match.beat(up.Since)
	case match.ComputerToMove():
		match.Deadline = now().Add(lease)
	case reached(match.Deadline) && up.SeenAt.Before(match.Deadline):
		return errShardOffline // For all we know: its process has not been heard from since.
	default:
		match.applyDeadline(up.Since)
	}
	return nil
}

func (m *Match) applyDeadline(upSince time.Time) {
	if s := m.Screen; m.Phase == store.Playing && s.Shown != s.Wanted && !s.RepaintAt.IsZero() && (s.Failures > 0 || s.Message == "") {
		// No one is on the clock for a position that they cannot see yet.
		m.enter(store.Playing)
	}
	if !reached(m.Deadline) || m.putOffForfeit() {
		return
	}
	if fair := upSince.Add(m.allowance()); m.Phase == store.Playing && !reached(fair) {
		m.Deadline = fair
	} else {
		m.expire()
	}
	wantShown(&m.Screen, false)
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
