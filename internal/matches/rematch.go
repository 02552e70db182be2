package matches

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

var errHasSequel = errors.New("someone else has just opened the next game")

// Rematch opens a finished match again or, if another of its players has just done so, joins theirs.
// One that it opens is in the given language.
func (s *Service) Rematch(ctx context.Context, id ids.Match, click match.Click, language phrase.Language) (*match.Match, error) {
	old, err := s.Repository.Load(ctx, id)
	if err != nil {
		return nil, err
	}
	plan, err := old.Rematch(click)
	if err != nil {
		return nil, err
	}
	plan.Rules.Language = language
	if old.Rules.ForGroup() {
		m, err := s.regroup(ctx, old, plan, click)
		if errors.Is(err, errHasSequel) {
			return s.Rematch(ctx, id, click, language)
		}
		return m, err
	}
	switch theirs, err := s.db.Matches().CasualOf(ctx, click.Channel, plan.Opponent); {
	case err == nil && theirs.Offers(plan, click.Member):
		return s.Join(ctx, theirs.ID, click.Elsewhere())
	case err == nil, errors.Is(err, store.ErrNotFound):
		return s.Open(ctx, click, plan)
	default:
		return nil, err
	}
}

// regroup joins a party's next lobby, or opens it. The old match learns of the
// new one in the same commit, so two who press at once do not open two.
func (s *Service) regroup(ctx context.Context, old *match.Match, plan match.Plan, click match.Click) (*match.Match, error) {
	known := old.Verdict.Sequel
	if known == ids.Match(click.ID) {
		return nil, ErrDuplicate
	}
	switch next, err := s.db.Matches().Get(ctx, known); {
	case err == nil && next.Phase == match.Lobby:
		return s.Join(ctx, known, click.Elsewhere())
	case err != nil && !errors.Is(err, store.ErrNotFound):
		return nil, err
	}
	plan.Rules.Seed = NewSeed()
	m, err := match.Open(plan, s.Repository.games, click, clock.Now())
	if err != nil {
		return nil, err
	}
	return m, s.seat(ctx, click, false, func() error {
		var batch *Batch
		err := s.db.TransactIn(ctx, click.Guild, func(tx *store.Store) error {
			batch = s.Repository.In(tx)
			if err := batch.Edit(ctx, old.ID, func(latest *match.Match) error {
				if latest.Verdict.Sequel != known {
					return errHasSequel
				}
				latest.Verdict.Sequel = m.ID
				return nil
			}); err != nil {
				return err
			}
			return batch.Create(ctx, m)
		})
		return created(batch, err)
	})
}
