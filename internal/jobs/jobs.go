// Package jobs does long work in short transactions, so that no click waits for it.
// A job is a row that comes due, so one that a crash cuts short is taken up again.
package jobs

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// lease is how long after its last step a job is given to another worker.
	lease = 30 * time.Second
	// patience is how long an answer waits for its job.
	patience = 10 * time.Second
	// retryDelay follows a job's stop, for whatever reason.
	retryDelay = 2 * time.Second
)

// A Task takes steps until its job is finished or has become one of another kind.
// It may be stopped after any step, and started again from what is stored.
type Task func(ctx context.Context, w *Worker) error

// Runner runs one process's jobs.
type Runner struct {
	// StepRows is the most rows that a step changes, if it has the time.
	StepRows int
	// BeforeStep lets a test act between steps.
	BeforeStep func()

	db    *store.Store
	tasks map[store.JobKind]Task
	log   *slog.Logger
	// schedule is nil if there is none to leave a job to.
	schedule *scheduler.Scheduler
	// stepping lets one job take a step at a time, so that a click never queues behind several.
	stepping chan struct{}
}

// NewRunner returns a runner of some kinds of job.
func NewRunner(db *store.Store, tasks map[store.JobKind]Task) *Runner {
	return &Runner{
		StepRows: 1000, BeforeStep: func() {},
		db: db, tasks: tasks, log: slog.Default(), stepping: make(chan struct{}, 1),
	}
}

// LeaveTo has a scheduler carry on with the jobs that were cut short, or that take too long to wait for.
func (r *Runner) LeaveTo(schedule *scheduler.Scheduler, log *slog.Logger) {
	r.schedule, r.log = schedule, log
	scheduler.Serve(schedule, store.DueJobs, func(ctx context.Context, id store.JobID) error {
		_, err := r.Run(ctx, id)
		return err
	})
}

// New returns a job to be enqueued and then tried. It comes due in case the process dies between the two.
func New(kind store.JobKind) *store.Job {
	return &store.Job{ID: store.JobID(rand.Text()), Kind: kind, DueAt: clock.Now().Add(lease)}
}

// Try works on a job for as long as an answer can wait, and reports whether it is done. If not, it will be.
func (r *Runner) Try(ctx context.Context, id store.JobID) (done bool) {
	if r.schedule != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	done, err := r.Run(ctx, id)
	if err != nil && ctx.Err() == nil {
		r.log.Error("a job has to be tried again", "id", id, "error", err)
	}
	return done
}

// Run takes a job from whoever has it, and works until it is done or has to stop.
func (r *Runner) Run(ctx context.Context, id store.JobID) (done bool, err error) {
	name := rand.Text()
	job, err := r.db.Jobs().Take(ctx, id, name, clock.Now().Add(lease))
	w := &Worker{Job: job, Reader: r.db.Reader(), runner: r}
	for err == nil && w.Job != nil {
		task, known := r.tasks[w.Job.Kind]
		if !known {
			return false, nil // A newer replica added it, and will have it when the lease ends.
		}
		err = task(ctx, w)
	}
	if err == nil {
		return true, nil
	}
	if errors.Is(err, errNotYet) || errors.Is(err, errTaken) {
		err = nil
	}
	retry := clock.Now().Add(retryDelay)
	err = errors.Join(err, r.db.Jobs().PutOff(ctx, id, name, retry))
	if r.schedule != nil {
		r.schedule.WakeBy(retry)
	}
	return false, err
}
