package matches

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// openThread gives a match the thread that it is to have, if it can. Each step is
// committed before the next, so that after a crash only the last is repeated.
func (u *upkeep) openThread(ctx context.Context, m *match.Match) (*match.Match, error) {
	for m.Thread.Pending {
		before := m.Thread
		after, err := u.painter.OpenThread(ctx, m)
		if err != nil {
			return nil, err
		}
		m, err = u.repository.Edit(ctx, m.ID, func(latest *match.Match) error {
			if latest.Thread == before { // Otherwise a replica was quicker.
				latest.Thread = after
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// arrangedAt finds the arranged match of the member who clicked, from its thread or from its channel.
func (s *Service) arrangedAt(ctx context.Context, click match.Click) (*match.Record, error) {
	if click.Parent != "" {
		if record, err := s.db.Matches().InThread(ctx, click.Channel, click.Member); !errors.Is(err, store.ErrNotFound) {
			return record, err
		}
	}
	return s.db.Matches().ArrangedFor(ctx, click.Channel, click.Member)
}
