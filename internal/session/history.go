package session

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// saveEnded commits a match that has just ended together with all that follows
// from that, so that a crash at any point counts it once or not at all.
func (m *Manager) saveEnded(ctx context.Context, db *store.Store, match *Match) error {
	return db.TransactIn(ctx, match.Guild, func(tx *store.Store) error {
		if err := club.Record(ctx, tx, match.Match, match.State.Outcome().Score, now()); err != nil {
			return err
		}
		if err := tx.Save(ctx, match.Match); err != nil {
			return err
		}
		if err := reportResult(ctx, tx, match); err != nil || !match.memberMoved() {
			return err
		}
		for _, member := range match.Members() {
			if err := tx.AddToHistory(ctx, member, match.Match, now()); err != nil {
				return err
			}
		}
		return nil
	})
}

func (m *Match) memberMoved() bool {
	return m.HasMoved(m.Challenger) || m.Rules.Level == "" && m.HasMoved(m.Challenger.Other())
}

// LastFinished returns the last match that the member who clicked has finished
// in that server. An empty kind stands for any.
func (m *Manager) LastFinished(ctx context.Context, click Click, kind string) (*Match, error) {
	stored, err := m.store.LastFinished(ctx, click.Guild, click.Member, kind)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNothingFinished
	}
	if err != nil {
		return nil, err
	}
	if match := rebuildStored(stored); match.Unplayable == nil {
		return match, nil
	}
	return nil, errUnplayable
}

// Finished returns a finished match, if it was played where the click was made.
func (m *Manager) Finished(ctx context.Context, click Click, id ids.Match) (*Match, error) {
	match, err := m.load(ctx, id)
	if err != nil && !errors.Is(err, ErrOver) {
		return nil, err
	}
	if err != nil || match.Guild != click.Guild || match.Guild == "" && match.Channel != click.Channel ||
		match.Phase != store.Finished || !match.Began() {
		return nil, errNoSuchFinished
	}
	if match.Unplayable != nil {
		return nil, errUnplayable
	}
	return match, nil
}
