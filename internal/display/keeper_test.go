package display_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/display"
)

// A counter is a subject whose message shows a number.
type counter struct {
	number int
	screen display.Screen
}

func (c *counter) Display() *display.Screen { return &c.screen }

func (c *counter) PaintFailed(failure error, _ display.Screen, now time.Time) {
	c.screen.Retry(failure, now)
}

// world is one stored counter, and the message that shows it.
type world struct {
	mu      sync.Mutex
	stored  counter
	painted []int
}

// A replica is one process's keeper of the world's message.
type replica struct {
	*world
	t        *testing.T
	receipts display.Receipts[string]
	keeper   display.Keeper[string, *counter]
}

func (w *world) replica(t *testing.T) *replica {
	r := &replica{world: w, t: t}
	r.keeper.Source, r.keeper.Receipts, r.keeper.WakeBy, r.keeper.Log = r, &r.receipts, func(time.Time) {}, slog.New(slog.DiscardHandler)
	return r
}

func (r *replica) Latest(ctx context.Context, id string) (*counter, error) {
	return r.Edit(ctx, id, func(*counter) error { return nil })
}

func (r *replica) Edit(_ context.Context, id string, change func(*counter) error) (*counter, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	pending := r.receipts.Of(id)
	pending.ApplyTo(&r.stored.screen, time.Now())
	r.receipts.Drop(id, pending)
	err := change(&r.stored)
	return new(r.stored), err
}

// count commits a change.
func (r *replica) count() {
	_, _ = r.Edit(r.t.Context(), "", func(c *counter) error {
		c.number++
		c.screen.Change(time.Now())
		c.screen.Claim(time.Now())
		return nil
	})
}

// show paints, which lands after a lag, and then hears of failure.
func (r *replica) show(lag time.Duration, failure error) error {
	return r.keeper.Show(r.t.Context(), "", display.Patience, func(c *counter) (display.Delivery, error) {
		time.Sleep(lag)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.painted = append(r.painted, c.number)
		return display.Delivery{Message: "1"}, failure
	})
}

// want stores the receipts, and checks what was painted and how soon a repaint is due. Never is -1.
func (r *replica) want(dueIn time.Duration, painted ...int) {
	r.t.Helper()
	if err := r.keeper.StoreReceipts(r.t.Context()); err != nil {
		r.t.Fatal(err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	got := time.Duration(-1)
	if at := r.stored.screen.RepaintAt; !at.IsZero() {
		got = time.Until(at)
	}
	if got != dueIn || !slices.Equal(r.painted, painted) {
		r.t.Errorf("painted %v, and a repaint is due in %v; want %v and %v", r.painted, got, painted, dueIn)
	}
}

func TestAPainterWhoHasWaitedPaintsTheLatestState(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := new(world).replica(t)
		var painters sync.WaitGroup
		for range 3 {
			r.count()
			painters.Go(func() { _ = r.show(100*time.Millisecond, nil) })
			synctest.Wait()
		}
		painters.Wait()
		r.want(-1, 1, 3, 3)
	})
}

func TestAChangeThatCannotWaitForASlowPainterIsDueOnceThatIsDone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := new(world).replica(t)
		r.count()
		go r.show(5*time.Second, nil) //nolint:errcheck // What it painted is checked.
		synctest.Wait()
		r.count()
		if err := r.show(0, nil); !errors.Is(err, display.ErrBusy) {
			t.Errorf("got %v, want ErrBusy", err)
		}
		time.Sleep(4 * time.Second)
		synctest.Wait()
		r.want(0, 1)
	})
}

func TestAnOldStateThatLandsOnANewerOneIsPaintedOver(t *testing.T) {
	for name, failure := range map[string]error{"it succeeds": nil, "it is said to fail": display.ErrUnanswered} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := new(world)
				slow, quick := w.replica(t), w.replica(t)
				slow.count()
				go slow.show(2*time.Second, failure) //nolint:errcheck // What it painted is checked.
				time.Sleep(time.Second)
				quick.count()
				_ = quick.show(0, nil)
				quick.want(-1, 2)
				time.Sleep(time.Second)
				synctest.Wait()
				slow.want(0, 2, 1)
				_ = quick.show(0, nil)
				quick.want(-1, 2, 1, 2)
			})
		})
	}
}

func TestAFailedPaintIsTriedAgainWhenItShouldBe(t *testing.T) {
	for failure, wait := range map[error]time.Duration{
		display.ErrUnanswered:                 0,
		errors.New("503"):                     500 * time.Millisecond,
		display.WaitError{After: time.Minute}: time.Minute + time.Millisecond,
		display.ErrUnreachable:                display.PermissionBackoff,
	} {
		synctest.Test(t, func(t *testing.T) {
			r := new(world).replica(t)
			r.count()
			_ = r.show(0, failure)
			r.want(wait, 1)
		})
	}
}

func TestAPainterThatPanicsDoesNotKeepTheLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := new(world).replica(t)
		r.count()
		func() {
			defer func() { _ = recover() }()
			_ = r.keeper.Show(t.Context(), "", 0, func(*counter) (display.Delivery, error) { panic("oops") })
		}()
		_ = r.show(0, nil)
		r.want(-1, 1)
	})
}
