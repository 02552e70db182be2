package display

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/keylock"
)

const (
	// Patience is how long a painter usually waits for another.
	Patience = time.Second
	// Timeout bounds a paint.
	Timeout = 15 * time.Second
)

// ErrBusy says that someone else is painting the message. Once they are done,
// any change that they did not show comes due.
var ErrBusy = errors.New("the message is being painted")

// Subject is something stored that has a message.
type Subject interface {
	Display() *Screen
	// PaintFailed decides what follows from a failure to paint an earlier copy's screen.
	PaintFailed(failure error, tried Screen, now time.Time)
}

// Source is where subjects are stored. It applies their receipts as it reads them,
// and answers with a games.Refusal for one that does not exist.
type Source[K ~string, S Subject] interface {
	Latest(ctx context.Context, id K) (S, error)
	Edit(ctx context.Context, id K, change func(S) error) (S, error)
}

// Delivery is what a paint has taught about its message. Either part may be empty.
type Delivery struct {
	Message ids.Message
	Token   Token
}

// Keeper gives each message one painter at a time, so that states reach Discord in order.
type Keeper[K ~string, S Subject] struct {
	Source   Source[K, S]
	Receipts *Receipts[K]
	// WakeBy asks for StoreDueReceipts to be called by a given time. The zero time is none.
	WakeBy func(time.Time)
	// OnShown, if set, is told of each paint. It returns how long the receipt is held for the subject's next commit.
	OnShown func(S) time.Duration
	Log     *slog.Logger

	locks keylock.Locks[K]
	// awaited has the keys of the messages whose lock someone has given up waiting for.
	awaited sync.Map
}

// Show has paint draw the latest state of a subject, and records how that went.
// It returns ErrBusy or an error of the Source, and never paint's own failure.
func (k *Keeper[K, S]) Show(ctx context.Context, id K, patience time.Duration, paint func(S) (Delivery, error)) (err error) {
	if !k.locks.Do(id, patience, func() { err = k.show(ctx, id, paint) }) {
		k.awaited.Store(id, true)
		return ErrBusy
	}
	return err
}

func (k *Keeper[K, S]) show(ctx context.Context, id K, paint func(S) (Delivery, error)) error {
	subject, err := k.Source.Latest(ctx, id)
	if err != nil {
		return err
	}
	tried := *subject.Display()
	delivery, failure := paint(subject)
	_, awaited := k.awaited.LoadAndDelete(id)
	if failure == nil {
		receipt := Receipt{shown: tried.Wanted, changedAt: tried.ChangedAt, at: clock.Now(), Delivery: delivery}
		if k.OnShown != nil {
			receipt.hold = k.OnShown(subject)
		}
		if awaited { // Storing the receipt is what makes their change due.
			receipt.hold = 0
			defer k.WakeBy(receipt.at)
		}
		k.note(id, receipt)
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	_, err = k.Source.Edit(ctx, id, func(latest S) error {
		screen := latest.Display()
		screen.Message = cmp.Or(screen.Message, delivery.Message)
		fail(latest, failure, tried, clock.Now())
		return nil
	})
	if !errors.Is(failure, ErrUnanswered) && !errors.Is(failure, ErrWithheld) && !errors.As(failure, new(WaitError)) {
		k.Log.Warn("a message could not be repainted", "id", id, "error", failure)
	}
	return err
}

func fail(subject Subject, failure error, tried Screen, now time.Time) {
	screen := subject.Display()
	if mayHaveLanded := !IsFinal(failure) && !errors.As(failure, new(WaitError)); mayHaveLanded {
		screen.repaintIfOverwritten(tried.Wanted, now, now)
	}
	if errors.Is(failure, ErrUnanswered) || errors.Is(failure, ErrWithheld) && !screen.NeverPosted() {
		screen.RepaintAt = now
		return
	}
	subject.PaintFailed(failure, tried, now)
}

// NoteToken takes the token of a click that was only acknowledged.
func (k *Keeper[K, S]) NoteToken(id K, token Token) {
	k.note(id, Receipt{at: clock.Now(), Delivery: Delivery{Token: token}})
}

func (k *Keeper[K, S]) note(id K, receipt Receipt) {
	k.Receipts.add(id, receipt)
	k.WakeBy(receipt.storeBy())
}
