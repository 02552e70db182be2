// Package scheduler does what comes due. Every deadline is a due_at in the
// database, so none is lost in a crash, and replicas share the work.
package scheduler

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/keylock"
	"github.com/clubcade/clubcade/internal/stack"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// Lease is how long a worker has to finish with a row before it comes due again.
	Lease = 3 * time.Second
	// maxWorkers bounds the rows being served at once. Most wait on Discord.
	maxWorkers = 256
	// tickSpacing lets what comes due close together share its commits.
	tickSpacing = 20 * time.Millisecond
	// retryDelay follows an error from the database.
	retryDelay = time.Second
	// rowPatience is how long a row that is due again waits for the worker who still has it.
	rowPatience = time.Second
)

// Scheduler hands each row that comes due to a worker, and sleeps while none does.
type Scheduler struct {
	// Uptime says which servers are this process's to serve.
	Uptime *Uptime

	db        *store.Store
	log       *slog.Logger
	alarm     *alarm
	agendas   []*agenda
	reminders reminders
	buffers   []Buffer

	slots   chan struct{}
	workers sync.WaitGroup
}

type agenda struct {
	table store.Agenda
	serve func(ctx context.Context, id string) error
	busy  keylock.Locks[string]
	// pacer is nil for an agenda that is served as fast as it comes due.
	pacer  *pacer
	inHand atomic.Int64
}

type row struct {
	agenda *agenda
	id     string
}

// A Buffer has receipts that wait in memory to be stored.
type Buffer interface {
	// StoreDueReceipts is called each time the scheduler wakes, and StoreReceipts as it stops.
	StoreDueReceipts(ctx context.Context) error
	StoreReceipts(ctx context.Context) error
}

// New returns a scheduler with nothing to do.
func New(db *store.Store, log *slog.Logger) *Scheduler {
	s := &Scheduler{db: db, log: log, alarm: newAlarm(), slots: make(chan struct{}, maxWorkers)}
	s.reminders.alarm, s.reminders.times = newAlarm(), map[row]time.Time{}
	s.Uptime = &Uptime{db: db, wakeBy: s.WakeBy, links: map[int]link{}}
	return s
}

// Serve has a table's rows served as they come due. Call it before [Scheduler.Run].
func Serve[K ~string](s *Scheduler, table store.Agenda, serve func(context.Context, K) error) Remind[K] {
	rows := &agenda{table: table, serve: func(ctx context.Context, id string) error { return serve(ctx, K(id)) }}
	s.agendas = append(s.agendas, rows)
	return func(id K, at time.Time) { s.reminders.add(row{rows, string(id)}, at) }
}

// Flush has a buffer's receipts stored. Call it before [Scheduler.Run].
func (s *Scheduler) Flush(buffer Buffer) { s.buffers = append(s.buffers, buffer) }

// WakeBy tells the scheduler of a new deadline. The zero time is none.
func (s *Scheduler) WakeBy(at time.Time) { s.alarm.ringBy(at) }

// Run returns when ctx ends and its workers have stopped.
func (s *Scheduler) Run(ctx context.Context) {
	// With no other replica, whoever was painting before this start will not finish.
	if !s.db.Shared() {
		if err := s.db.Agendas().HastenRepaints(ctx, clock.Now()); err != nil {
			s.log.Error("repaints have to wait for their leases", "error", err)
		}
	}
	s.workers.Go(func() { s.runReminders(ctx) })
	for s.alarm.wait(ctx) {
		if err := s.tick(ctx); err != nil && ctx.Err() == nil {
			s.log.Error("the scheduler cannot use the database", "error", err)
			s.WakeBy(clock.Now().Add(retryDelay))
		}
		if len(s.slots) > 0 {
			time.Sleep(tickSpacing)
		}
	}
	s.workers.Wait()
	if err := s.flush(context.WithoutCancel(ctx), Buffer.StoreReceipts); err != nil {
		s.log.Error("some messages will be repainted at the next start", "error", err)
	}
}

func (s *Scheduler) flush(ctx context.Context, store func(Buffer, context.Context) error) (err error) {
	for _, buffer := range s.buffers {
		err = errors.Join(err, store(buffer, ctx))
	}
	return err
}

func (s *Scheduler) tick(ctx context.Context) error {
	if err := s.flush(ctx, Buffer.StoreDueReceipts); err != nil {
		return err
	}
	shards := s.Uptime.connected()
	if len(shards.IDs) == 0 {
		return nil
	}
	if err := s.Uptime.share(ctx, shards); err != nil {
		return err
	}
	var failures error
	for _, agenda := range s.agendas {
		failures = errors.Join(failures, s.handOut(ctx, agenda, shards))
	}
	return failures
}

// handOut starts a worker on each row that is due, and sets the alarm for the rest.
func (s *Scheduler) handOut(ctx context.Context, agenda *agenda, shards store.Shards) error {
	next, err := s.db.Agendas().Next(ctx, agenda.table, shards)
	now := clock.Now()
	if err != nil || !clock.Reached(next, now) {
		s.WakeBy(next)
		return err
	}
	rows, lease := max(1, maxWorkers-len(s.slots)), Lease
	if pacer := agenda.pacer; pacer != nil {
		lease = pacer.Lease
		if rows, err = pacer.takeTurn(ctx, s.db, now, int(agenda.inHand.Load())); rows == 0 {
			s.WakeBy(pacer.nextTurn)
			return err
		}
	}
	due, err := s.db.Agendas().Claim(ctx, agenda.table, shards, now, now.Add(lease), rows)
	if err != nil {
		return err
	}
	for _, id := range due {
		s.start(ctx, row{agenda, id})
	}
	s.WakeBy(now)
	return nil
}

// start hands a row to a worker, as soon as one is free.
func (s *Scheduler) start(ctx context.Context, due row) {
	s.slots <- struct{}{}
	due.agenda.inHand.Add(1)
	s.workers.Go(func() {
		stack.Grow()
		defer due.agenda.inHand.Add(-1)
		defer func() { <-s.slots }()
		// If the row stays busy, its worker schedules it again, or else its due_at does.
		due.agenda.busy.Do(due.id, rowPatience, func() { s.serve(ctx, due.agenda, due.id) })
	})
}

func (s *Scheduler) serve(ctx context.Context, agenda *agenda, id string) {
	defer SurvivePanic(s.log, id)
	if err := agenda.serve(ctx, id); err != nil && ctx.Err() == nil {
		s.log.Error("what was due could not be done", "agenda", agenda.table, "id", id, "error", err)
	}
}

// SurvivePanic is deferred to keep a fault in one game from ending all the others.
func SurvivePanic(log *slog.Logger, id string) {
	if cause := recover(); cause != nil {
		log.Error("a match panicked", "id", id, "cause", cause, "stack", string(debug.Stack()))
	}
}
