package club

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/store"
)

// Erase deletes all that is stored about a server, live games included. If it
// is not done, it will be, and no game can begin there until then.
func (c *Club) Erase(ctx context.Context, guild ids.Guild) (done bool, err error) {
	if guild == "" {
		return false, errors.New("no server to erase") // The empty id stands for every direct message.
	}
	var job *store.Job
	err = c.db.TransactIn(ctx, guild, func(tx *store.Store) (err error) {
		if job, err = tx.Jobs().OfErasure(ctx, guild); err != nil || job != nil {
			return err
		}
		job = jobs.New(store.EraseServer)
		job.Guild = guild
		if job.At, err = tx.Erasure(guild).Begin(ctx); err != nil {
			return err
		}
		return tx.Jobs().Enqueue(ctx, job)
	})
	return err == nil && c.Jobs.Try(ctx, job.ID), err
}

func erase(ctx context.Context, w *jobs.Worker) error {
	return w.Step(ctx, w.Job.Guild, func(step *jobs.Step) (err error) {
		job, erasure := step.Job, step.Tx.Erasure(step.Job.Guild)
		for room := step.Room(); room > 0; room = step.Room() {
			if job.At, err = erasure.Continue(ctx, job.At, room); err != nil {
				return err
			}
			if job.At == (store.Bookmark{}) {
				step.Become(store.Job{Kind: store.ScrubFile})
				return erasure.Finish(ctx)
			}
			step.Used(room)
		}
		return nil
	})
}

// scrub is a job of its own so that it outlasts a crash, and comes after the last row that had the id.
func (c *Club) scrub(ctx context.Context, w *jobs.Worker) error {
	if err := c.db.Scrub(ctx); err != nil {
		return err
	}
	return w.Step(ctx, "", func(step *jobs.Step) error {
		step.Finish()
		return nil
	})
}
