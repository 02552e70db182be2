package club

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/store"
)

var errStale = errors.New("the results have been rewritten since they were read")

// seasonJob returns the job that works a season's tables out again without its void matches,
// and fixes its podiums if it is closed. A season has only one, so that no two disagree.
func seasonJob(ctx context.Context, tx *store.Store, guild ids.Guild, season int) (*store.Job, error) {
	job, err := tx.Jobs().OfSeason(ctx, guild, season)
	if err != nil || job != nil {
		return job, err
	}
	job = jobs.New(store.SettleSeason)
	job.Guild, job.Season = guild, season
	return job, tx.Jobs().Enqueue(ctx, job)
}

// A settling is work on a season that holds until someone else rewrites the club's results.
type settling struct {
	*jobs.Worker
	rewrites int64
}

// settle rebuilds one of a season's ladders or, if none is left, finishes the job.
func settle(ctx context.Context, w *jobs.Worker) error {
	s := settling{Worker: w}
	err := w.Step(ctx, w.Job.Guild, func(step *jobs.Step) error {
		// A member who is half forgotten would be rated as two.
		if err := step.AwaitTurn(ctx); err != nil {
			return err
		}
		club, err := step.Tx.Clubs().Get(ctx, step.Job.Guild)
		s.rewrites = club.Rewrites
		if stillOpen := club.Season == step.Job.Season; stillOpen && len(step.Job.Voids) == 0 {
			step.Finish()
		}
		return err
	})
	switch {
	case err != nil, w.Job == nil:
	case len(w.Job.Voids) > 0:
		err = s.rebuildLadder(ctx)
	default:
		err = s.fixPodiums(ctx)
	}
	if errors.Is(err, errStale) {
		return nil // It is called again.
	}
	return err
}

func (s settling) step(ctx context.Context, work func(*jobs.Step) error) error {
	return s.Step(ctx, s.Job.Guild, func(step *jobs.Step) error {
		club, err := step.Tx.Clubs().Get(ctx, step.Job.Guild)
		if err != nil {
			return err
		}
		if club.Rewrites != s.rewrites {
			return errStale
		}
		return work(step)
	})
}

// rebuildLadder deals with the first void, and with all others on its ladder.
func (s settling) rebuildLadder(ctx context.Context) error {
	var voids []store.Result
	for _, id := range s.Job.Voids {
		void, err := s.Reader.Results().Find(ctx, s.Job.Guild, string(id))
		if err != nil {
			return err
		}
		if len(voids) == 0 || void.Ladder == voids[0].Ladder {
			voids = append(voids, void)
		}
	}
	r := rebuildWithout(voids)
	for saved := false; !saved; {
		if len(r.revised) == 0 {
			if err := r.read(ctx, s.Reader, s.PageRows()); err != nil {
				return err
			}
		}
		err := s.step(ctx, func(step *jobs.Step) (err error) {
			if saved, err = r.save(ctx, step); saved {
				step.Job.Voids = slices.DeleteFunc(step.Job.Voids, func(id ids.Match) bool {
					return slices.ContainsFunc(voids, func(void store.Result) bool { return void.Match == id })
				})
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// fixPodiums counts the season's party wins while no one waits, and only then takes a step.
func (s settling) fixPodiums(ctx context.Context) error {
	podiums, err := s.Reader.Honours().WorkOutSeason(ctx, s.Job.Guild, s.Job.Season)
	if err != nil {
		return err
	}
	return s.step(ctx, func(step *jobs.Step) error {
		step.Finish()
		return step.Tx.Honours().FixSeason(ctx, s.Job.Guild, s.Job.Season, podiums)
	})
}
