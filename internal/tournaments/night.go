package tournaments

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var errRoundOpen = locale.Refuse("night.refusal.round-open")

// Play begins a member's run in an arcade night's current round, or takes it up
// again. The answer to the click is to show it.
func (s *Service) Play(ctx context.Context, id ids.Tournament, click match.Click) (run ids.Match, err error) {
	var batch *matches.Batch
	err = s.db.TransactIn(ctx, click.Guild, func(tx *store.Store) error {
		batch = s.repository.matches.In(tx)
		_, err := update(ctx, tx, id, 0, func(t *tournament.Record) error {
			isNew := !t.RunOf(string(click.Member), t.Round).Begun
			serial, err := t.BeginRun(string(click.Member), matches.NewSeed())
			if err != nil {
				return err
			}
			record := t.MatchOfRun(serial)
			if run = record.ID; isNew {
				return s.createRun(ctx, batch, record, click)
			}
			return batch.Edit(ctx, run, func(m *match.Match) error {
				if m.Players[0].Click == click.ID {
					return matches.ErrDuplicate
				}
				return match.Reopen(m, click, clock.Now())
			})
		})
		return err
	})
	if err != nil {
		return "", err
	}
	batch.Committed()
	s.repository.wakeBy(clock.Now())
	return run, nil
}

func (s *Service) createRun(ctx context.Context, batch *matches.Batch, record match.Record, click match.Click) error {
	m, err := match.Arrange(record, s.repository.games, clock.Now())
	if err != nil {
		return match.ErrUnplayable
	}
	m.Ready(clock.Now())
	if err := match.Reopen(m, click, clock.Now()); err != nil {
		return err
	}
	return batch.Create(ctx, m)
}

// withhold keeps a finished run from being looked at while others can still play its seed.
func (r *repository) withhold(ctx context.Context, m *match.Match) error {
	if !m.Arranged() || !m.Solo() {
		return nil
	}
	t, err := r.Latest(ctx, m.Fixture.Tournament)
	if err == nil && t.RoundIsOpen(m.Fixture.Round) {
		return errRoundOpen
	}
	return err
}

// judgeTime deals with a round whose time is up, once any presses on their way have arrived.
func (u *upkeep) judgeTime(ctx context.Context, t *tournament.Record) error {
	link, err := u.uptime.LinkOf(t.Guild)
	if errors.Is(err, scheduler.ErrOffline) {
		return nil // It comes due again when its lease ends.
	}
	up := match.Uptime{FaultlessSince: link.FaultlessSince, CheckedAt: clock.Now()}
	up.CaughtUp = link.CatchUp(ctx, t.Entrants()) == nil
	_, err = u.repository.Edit(ctx, t.ID, func(latest *tournament.Record) error {
		latest.JudgeTime(up, clock.Now())
		return nil
	})
	return err
}

// callToPlay pings those who have yet to finish, and starts the round's time.
func (u *upkeep) callToPlay(ctx context.Context, t *tournament.Record) error {
	failure := u.painter.CallToPlay(ctx, t)
	refused := errors.Is(failure, display.ErrUnreachable) || errors.Is(failure, display.ErrThreadClosed)
	if failure != nil && !refused {
		return failure
	}
	_, err := u.repository.Edit(ctx, t.ID, func(latest *tournament.Record) error {
		if refused {
			latest.CallRefused()
		} else {
			latest.Called(t.Night.Calls, clock.Now())
		}
		return nil
	})
	return err
}
