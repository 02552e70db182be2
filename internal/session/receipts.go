package session

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/ids"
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
	// shown and changedAt are the Wanted and ChangedAt of the Screen that was
	// painted. They are zero for a bare token.
	shown     int64
	changedAt time.Time
	at        time.Time
	message   string
	token     Token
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
	if r.shown != screen.Wanted || r.changedAt.Before(screen.ChangedAt) {
		repaintIfLate(screen, r.shown, r.at)
		return
	}
	if screen.Shown != r.shown {
		screen.ShownAt = r.at
	}
	screen.Shown, screen.RepaintAt, screen.Failures = r.shown, time.Time{}, 0
}

// repaintIfLate sees whether an old state may have landed on top of a newer one,
// as it can when two replicas paint. Only a paint begun after that then counts.
// Wanted stays as it is: were it raised, the other replica's paint would be old
// in its turn, and the two would paint over each other for ever.
func repaintIfLate(screen *store.Screen, painted int64, landed time.Time) {
	if 0 < painted && painted < screen.Wanted && landed.After(screen.ChangedAt) {
		screen.Shown, screen.ChangedAt, screen.RepaintAt = min(screen.Shown, painted), landed, now()
	}
}

type receipts struct {
	mu      sync.Mutex
	pending map[ids.Match]*receipt
}

func (r *receipts) add(id ids.Match, newer receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if older := r.pending[id]; older != nil {
		if newer.shown == 0 {
			newer.shown, newer.changedAt, newer.at = older.shown, older.changedAt, older.at
		}
		if newer.message == "" {
			newer.message = older.message
		}
		if newer.token.Expiry.Before(older.token.Expiry) {
			newer.token = older.token
		}
	}
	if r.pending == nil {
		r.pending = map[ids.Match]*receipt{}
	}
	r.pending[id] = &newer
}

func (r *receipts) of(id ids.Match) *receipt {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pending[id]
}

func (r *receipts) matches() []ids.Match {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Sorted(maps.Keys(r.pending))
}

// forget drops a receipt that is now stored, unless a newer one has come.
func (r *receipts) forget(id ids.Match, stored *receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pending[id] == stored {
		delete(r.pending, id)
	}
}

func (m *Manager) noteDelivery(match *Match, delivery Delivery) {
	noted := receipt{at: now(), message: delivery.Message, token: delivery.Token}
	if delivery.Shown {
		noted.shown, noted.changedAt = match.Screen.Wanted, match.Screen.ChangedAt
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

func (m *Manager) storeReceipt(ctx context.Context, id ids.Match) error {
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
