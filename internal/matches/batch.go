package matches

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Batch is the changes to matches in one transaction.
type Batch struct {
	repository *Repository
	tx         *store.Store
	written    []written
}

// written is a match as it was saved, and the receipt that went with it.
type written struct {
	match   *match.Match
	receipt *display.Receipt
}

// In starts a batch in a transaction. Once that is committed, call [Batch.Committed].
func (r *Repository) In(tx *store.Store) *Batch { return &Batch{repository: r, tx: tx} }

// Create stores a new match.
func (b *Batch) Create(ctx context.Context, m *match.Match) error {
	b.written = append(b.written, written{match: m})
	return b.tx.Matches().Create(ctx, &m.Record)
}

// Edit is [Repository.Edit] within the batch.
func (b *Batch) Edit(ctx context.Context, id ids.Match, change func(*match.Match) error) (err error) {
	r := b.repository
	for before, guessed := r.remembered.Get(id); ; guessed = false {
		pending := r.receipts.Of(id)
		if !guessed {
			if before, err = r.read(ctx, b.tx, id); err != nil {
				return err
			}
		}
		m := before.Clone()
		pending.ApplyTo(&m.Screen, clock.Now())
		m.ScheduleBeat(clock.Now())
		if err := change(m); err != nil {
			if guessed {
				continue // Only what is stored can justify a refusal.
			}
			return err
		}
		m.ScheduleBeat(clock.Now())
		if before.Phase != match.Finished && m.Phase == match.Finished {
			err = r.saveEnded(ctx, b.tx, m)
		} else {
			err = b.tx.Matches().SaveChanges(ctx, &before.Record, &m.Record)
		}
		if !errors.Is(err, store.ErrConflict) {
			b.written = append(b.written, written{m, pending})
			return err
		}
	}
}

// Committed says that the batch's transaction has succeeded.
func (b *Batch) Committed() {
	for _, w := range b.written {
		b.repository.remember(w.match)
		b.repository.receipts.Drop(w.match.ID, w.receipt)
		b.repository.afterCommit(w.match)
	}
}
