package session

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/store"
)

const (
	// receiptDelay is well inside a lease, so no one repaints what has been shown.
	receiptDelay = time.Second
	// receiptLife outlasts a restart of the database. After it, a receipt that
	// cannot be stored is dropped, so that it cannot hold up the ticker for ever.
	receiptLife = time.Minute
	// receiptsAtOnce is few enough that a click hardly waits behind them.
	receiptsAtOnce = 16
)

// A receipt says that a message was painted. Losing one only costs a repaint,
// so it waits in memory to share a commit: the match's next, or a batch's.
type receipt struct {
	// shown is the Screen.Wanted that was painted, or 0 for a bare token.
	shown   int64
	at      time.Time
	message string
	token   Token
}

func (r *receipt) applyTo(screen *store.Screen) {
	if r == nil {
		return
	}
	if r.message != "" {
		screen.Message = r.message
	}
	if r.token.Value != "" && !r.token.Expiry.Before(screen.TokenExpiry) {
		screen.Token, screen.TokenExpiry = r.token.Value, r.token.Expiry
	}
	switch {
	case r.shown == screen.Wanted:
		if screen.Shown != r.shown {
			screen.ShownAt = r.at
		}
		screen.Shown, screen.RepaintAt, screen.Failures = r.shown, time.Time{}, 0
	case r.shown != 0 && r.at.After(screen.ChangedAt):
		// An old state landed late, perhaps on top of a newer one.
		wantShown(screen, false)
	}
}

type receipts struct {
	mu      sync.Mutex
	pending map[store.MatchID]*receipt
}

func (r *receipts) add(id store.MatchID, newer receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if older := r.pending[id]; older != nil {
		if newer.shown == 0 {
			newer.shown, newer.at = older.shown, older.at
		}
		if newer.message == "" {
			newer.message = older.message
		}
		if newer.token.Expiry.Before(older.token.Expiry) {
			newer.token = older.token
		}
	}
	if r.pending == nil {
		r.pending = map[store.MatchID]*receipt{}
	}
	r.pending[id] = &newer
}

func (r *receipts) of(id store.MatchID) *receipt {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pending[id]
}

func (r *receipts) matches() []store.MatchID {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Sorted(maps.Keys(r.pending))
}

// forget drops a receipt that is now stored, unless a newer one has come.
func (r *receipts) forget(id store.MatchID, stored *receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pending[id] == stored {
		delete(r.pending, id)
	}
}

func (m *Manager) noteDelivery(match *Match, delivery Delivery) {
	noted := receipt{at: now(), message: delivery.Message, token: delivery.Token}
	if delivery.Shown {
		noted.shown = match.Screen.Wanted
	}
	m.receipts.add(match.ID, noted)
	m.alarm.ringBy(noted.at.Add(receiptDelay))
}

// storeReceipts commits the pending receipts, many at once so that they share commits.
func (m *Manager) storeReceipts(ctx context.Context) error {
	pending := m.receipts.matches()
	var storers errgroup.Group
	for share := range slices.Chunk(pending, len(pending)/receiptsAtOnce+1) {
		storers.Go(func() error {
			for _, id := range share {
				if err := m.storeReceipt(ctx, id); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return storers.Wait()
}

func (m *Manager) storeReceipt(ctx context.Context, id store.MatchID) error {
	pending := m.receipts.of(id)
	if pending == nil {
		return nil // A click has stored it meanwhile.
	}
	_, err := m.edit(ctx, id, func(*Match) error { return nil })
	if err != nil && (errors.Is(err, ErrOver) || reached(pending.at.Add(receiptLife))) {
		m.receipts.forget(id, pending)
	}
	return err
}
