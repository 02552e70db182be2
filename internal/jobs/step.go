package jobs

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// stepTime ends a step early, so that a slow machine takes smaller ones.
	stepTime = 20 * time.Millisecond
	// batchRows is how many rows a statement may change, and a step does however slow it is.
	batchRows = 25
)

var (
	errTaken  = errors.New("another worker has the job, or has finished it")
	errNotYet = errors.New("the job is waiting for another")
)

// Worker has one job in hand.
type Worker struct {
	// Job is as the last step left it. It is nil once it is finished.
	Job *store.Job
	// Reader is for what can be found out between steps, while no one waits.
	Reader *store.Store

	runner *Runner
}

// PageRows is how many rows to read between two steps.
func (w *Worker) PageRows() int { return 2 * w.runner.StepRows }

// Step commits some work on a server's rows together with what it does to the
// job. It fails if the job has been taken away, so only one worker's steps count.
func (w *Worker) Step(ctx context.Context, guild ids.Guild, work func(*Step) error) error {
	r := w.runner
	r.BeforeStep()
	if err := ctx.Err(); err != nil {
		return err
	}
	r.stepping <- struct{}{}
	defer func() { <-r.stepping }()
	step := &Step{limit: r.StepRows}
	err := r.db.TransactIn(ctx, guild, func(tx *store.Store) (err error) {
		step.Tx, step.began = tx, time.Now()
		if step.Job, err = tx.Jobs().Get(ctx, w.Job.ID); err != nil {
			return err
		}
		if step.Job == nil || step.Job.Worker != w.Job.Worker {
			return errTaken
		}
		if err := work(step); err != nil {
			return err
		}
		if step.Job == nil {
			return tx.Jobs().Delete(ctx, w.Job.ID)
		}
		step.Job.DueAt = clock.Now().Add(lease)
		return tx.Jobs().Save(ctx, step.Job)
	})
	if err == nil {
		w.Job = step.Job
	}
	return err
}

// Step is one short transaction of a job.
type Step struct {
	Tx *store.Store
	// Job is saved as the step leaves it.
	Job *store.Job

	began       time.Time
	used, limit int
}

// Room is how many rows the next statement may change. At 0 the step has to end.
func (s *Step) Room() int {
	if s.used >= batchRows && time.Since(s.began) >= stepTime {
		return 0
	}
	return min(max(s.limit-s.used, 0), batchRows)
}

// AwaitTurn returns an error that puts the job off, if one of another kind comes first in its server.
func (s *Step) AwaitTurn(ctx context.Context) error {
	wait, err := s.Tx.Jobs().HasToWait(ctx, s.Job)
	if wait {
		return errNotYet
	}
	return err
}

// Used counts rows that have been changed.
func (s *Step) Used(rows int) { s.used += rows }

// Become has the job go on as another, which keeps nothing of this one.
func (s *Step) Become(next store.Job) {
	next.ID, next.Number, next.Worker = s.Job.ID, s.Job.Number, s.Job.Worker
	*s.Job = next
}

// Finish ends the job.
func (s *Step) Finish() { s.Job = nil }
