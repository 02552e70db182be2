package club

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/store"
)

// Forget erases a member's id from every server, and leaves their opponents' ratings and
// records as they are. The caller ends their live matches first. If it is not done, it
// will be, and they can begin no game until then.
func (c *Club) Forget(ctx context.Context, member ids.Member) (done bool, err error) {
	if member == "" {
		return false, errors.New("no member to forget") // The empty id stands for every empty seat.
	}
	var job *store.Job
	err = c.db.TransactIn(ctx, "", func(tx *store.Store) (err error) {
		if job, err = tx.Jobs().OfMember(ctx, member); err != nil {
			return err
		}
		if job != nil {
			job.Again = true // They may have entered a tournament since, in a server that it has passed.
			return tx.Jobs().Save(ctx, job)
		}
		job = jobs.New(store.ForgetMember)
		job.Member, job.Alias, job.At = member, ids.NewAlias(), store.FirstMentions
		return tx.Jobs().Enqueue(ctx, job)
	})
	return err == nil && c.Jobs.Try(ctx, job.ID), err
}

// forget goes through all matches and tournaments, and then through the member's servers in the order of their ids.
func forget(ctx context.Context, w *jobs.Worker) error {
	if w.Job.At != (store.Bookmark{}) {
		return renameMentions(ctx, w)
	}
	return w.Step(ctx, w.Job.Guild, func(step *jobs.Step) error { return renameInGuild(ctx, step) })
}

// renameMentions deals with one page of matches or tournaments.
func renameMentions(ctx context.Context, w *jobs.Worker) error {
	found, next, err := w.Reader.MentionsOf(ctx, w.Job.Member, w.Job.At, w.PageRows())
	for err == nil && w.Job.At != next {
		var guild ids.Guild
		if len(found) > 0 {
			guild = found[0].Guild
		}
		err = w.Step(ctx, guild, func(step *jobs.Step) error {
			renaming := step.Tx.Renaming(guild, step.Job.Member, step.Job.Alias)
			for ; len(found) > 0 && found[0].Guild == guild && step.Room() > 0; found = found[1:] {
				stillPlaying, err := renaming.InMention(ctx, found[0])
				if err != nil {
					return err
				}
				// If it ends with no result before its server's turn, only another search finds it.
				step.Job.Again = step.Job.Again || stillPlaying
				step.Used(1)
			}
			if len(found) == 0 {
				step.Job.At = next
			}
			return nil
		})
	}
	return err
}

func renameInGuild(ctx context.Context, step *jobs.Step) error {
	// A void or a season's close that came first may yet give the member a medal.
	if err := step.AwaitTurn(ctx); err != nil {
		return err
	}
	job := step.Job
	if err := step.Tx.Clubs().NoteRewrite(ctx, job.Guild); err != nil {
		return err
	}
	// No club's day is further behind than UTC's yesterday.
	recent := time.Now().UTC().AddDate(0, 0, -1).Format(time.DateOnly)
	renaming := step.Tx.Renaming(job.Guild, job.Member, job.Alias)
	for room := step.Room(); room > 0; room = step.Room() {
		rows, err := renaming.InHistory(ctx, recent, room)
		if err != nil {
			return err
		}
		if rows == 0 {
			return leaveGuild(ctx, step, renaming, recent)
		}
		step.Used(rows)
	}
	return nil
}

func leaveGuild(ctx context.Context, step *jobs.Step, renaming store.Renaming, recent string) (err error) {
	job := step.Job
	if err := keepUsedLimits(ctx, step.Tx, job.Guild, job.Member, recent); err != nil {
		return err
	}
	if err := renaming.Finish(ctx); err != nil {
		return err
	}
	job.Guild, err = renaming.NextGuild(ctx)
	switch {
	case job.Guild != "":
	case job.Again:
		job.Again, job.Alias, job.At = false, ids.NewAlias(), store.FirstMentions
	default:
		step.Become(store.Job{Kind: store.ScrubFile})
	}
	return err
}
