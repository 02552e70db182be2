package display

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
)

const (
	// ReceiptDelay follows a receipt's hold. The two end inside a lease, so no one repaints what has been shown.
	ReceiptDelay = time.Second
	// receiptLife outlasts a restart of the database. After it, a receipt that
	// cannot be stored is dropped, so that it cannot hold up the scheduler for ever.
	receiptLife = time.Minute
	// receiptsAtOnce is few enough that a click hardly waits behind them.
	receiptsAtOnce = 16
)

// A Receipt says that a message was painted. Losing one only costs a repaint, so
// instead of a commit of its own it waits in memory, for its subject's next
// commit or for [Keeper.StoreDueReceipts].
type Receipt struct {
	// shown and changedAt are the Wanted and ChangedAt of the Screen that was
	// painted. They are zero if the receipt only brings a token.
	shown     int64
	changedAt time.Time
	at        time.Time
	// hold is how long it waits only for its subject's next commit.
	hold time.Duration
	Delivery
}

func (r *Receipt) storeBy() time.Time { return r.at.Add(r.hold + ReceiptDelay) }

// ApplyTo brings a screen up to date with a receipt, which may be nil.
func (r *Receipt) ApplyTo(screen *Screen, now time.Time) {
	if r == nil {
		return
	}
	screen.Message = cmp.Or(r.Message, screen.Message)
	if r.Token.Value != "" && !r.Token.Expiry.Before(screen.Token.Expiry) {
		screen.Token = r.Token
	}
	if r.shown != screen.Wanted || r.changedAt.Before(screen.ChangedAt) {
		screen.repaintIfOverwritten(r.shown, r.at, now)
		return
	}
	if screen.Shown != r.shown {
		screen.ShownAt = r.at
	}
	screen.Shown, screen.RepaintAt, screen.Failures = r.shown, time.Time{}, 0
}

// Receipts holds the newest receipt of each message until it is stored. Whoever
// reads a subject applies its receipt, and after a commit says that it is stored.
// The zero value is ready for use.
type Receipts[K ~string] struct {
	mu      sync.Mutex
	pending map[K]*Receipt
}

// Of returns a message's receipt, or nil.
func (r *Receipts[K]) Of(id K) *Receipt {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pending[id]
}

// Drop forgets a receipt that needs no more storing, unless a newer one has come.
func (r *Receipts[K]) Drop(id K, stored *Receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.pending[id] == stored {
		delete(r.pending, id)
	}
}

// add keeps what an older receipt knew and a newer one does not.
func (r *Receipts[K]) add(id K, newer Receipt) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if older := r.pending[id]; older != nil {
		if newer.shown == 0 {
			newer.shown, newer.changedAt, newer.at, newer.hold = older.shown, older.changedAt, older.at, older.hold
		}
		newer.Message = cmp.Or(newer.Message, older.Message)
		if newer.Token.Expiry.Before(older.Token.Expiry) {
			newer.Token = older.Token
		}
	}
	if r.pending == nil {
		r.pending = map[K]*Receipt{}
	}
	r.pending[id] = &newer
}

// idsWhere is sorted, which is near the order of the rows on disk.
func (r *Receipts[K]) idsWhere(keep func(*Receipt) bool) (kept []K) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for id, receipt := range r.pending {
		if keep(receipt) {
			kept = append(kept, id)
		}
	}
	slices.Sort(kept)
	return kept
}

// StoreReceipts commits all the pending receipts.
func (k *Keeper[K, S]) StoreReceipts(ctx context.Context) error {
	return k.store(ctx, k.Receipts.idsWhere(func(*Receipt) bool { return true }))
}

// StoreDueReceipts commits those that are no longer held.
func (k *Keeper[K, S]) StoreDueReceipts(ctx context.Context) error {
	var next time.Time
	now := time.Now()
	due := k.Receipts.idsWhere(func(receipt *Receipt) bool {
		held := now.Sub(receipt.at) < receipt.hold
		if held {
			next = clock.Earliest(next, receipt.storeBy())
		}
		return !held
	})
	k.WakeBy(next)
	return k.store(ctx, due)
}

// store commits many receipts at once, so that they share commits.
func (k *Keeper[K, S]) store(ctx context.Context, pending []K) error {
	var storers errgroup.Group
	for share := range slices.Chunk(pending, len(pending)/receiptsAtOnce+1) {
		storers.Go(func() error {
			for _, id := range share {
				if err := k.storeReceipt(ctx, id); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return storers.Wait()
}

func (k *Keeper[K, S]) storeReceipt(ctx context.Context, id K) error {
	pending := k.Receipts.Of(id)
	if pending == nil {
		return nil // A click has stored it meanwhile.
	}
	_, err := k.Source.Edit(ctx, id, func(S) error { return nil })
	switch {
	case errors.As(err, new(games.Refusal)): // Its subject has been erased.
		k.Receipts.Drop(id, pending)
		return nil
	case err != nil && time.Since(pending.at) >= receiptLife:
		k.Receipts.Drop(id, pending)
	}
	return err
}
