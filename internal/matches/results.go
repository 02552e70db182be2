package matches

import (
	"context"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// EndHook hears of a match that has just ended, inside the transaction that stores it.
type EndHook func(ctx context.Context, tx *store.Store, ended *match.Match) error

// saveEnded commits a match that has just ended together with all that follows
// from that, so that a crash at any point counts it once or not at all.
func (r *Repository) saveEnded(ctx context.Context, db *store.Store, m *match.Match) error {
	return db.TransactIn(ctx, m.Guild, func(tx *store.Store) error {
		if err := recordResult(ctx, tx, m); err != nil {
			return err
		}
		if err := tx.Matches().Save(ctx, &m.Record); err != nil {
			return err
		}
		for _, hear := range r.OnEnd {
			if err := hear(ctx, tx, m); err != nil {
				return err
			}
		}
		return nil
	})
}

func recordResult(ctx context.Context, tx *store.Store, m *match.Match) error {
	if m.Rules.ForGroup() {
		return club.RecordParty(ctx, tx, m, clock.Now())
	}
	score := club.Score{Points: m.State.Outcome().Score, Edition: m.Definition.EditionOf([]byte(m.Rules.Options))}
	return club.Record(ctx, tx, &m.Record, score, clock.Now())
}
