package session

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Token is an answered interaction's right to edit one message, for a while.
type Token struct {
	Value  string
	Expiry time.Time
}

// Change is a committed change that has yet to be shown. Whoever holds one that
// [Change.MayPaint] must call [Change.Done].
type Change struct {
	Match   *Match
	manager *Manager
	brush   *brush
}

// MayPaint reports whether the holder is the message's one painter. If not, the
// ticker shows the change.
func (c *Change) MayPaint() bool { return c.brush != nil }

// releaseIfEmpty sees that a refusal or a panic does not keep the brush.
func (c *Change) releaseIfEmpty() {
	if c.Match == nil {
		c.brush.release()
	}
}

// Delivery is what came of answering a click.
type Delivery struct {
	// Shown is true if the match is now on screen.
	Shown bool
	// Message is set if the answer told which message shows the match.
	Message string
	// Token is set if the answer gave one that edits that message.
	Token Token
}

// Done records a delivery. A change that was not shown is repainted at once.
func (c *Change) Done(ctx context.Context, delivery Delivery) {
	defer c.brush.release()
	c.manager.noteDelivery(c.Match, delivery)
	if delivery.Shown || !c.MayPaint() {
		return
	}
	_, err := c.manager.edit(ctx, c.Match.ID, func(match *Match) error {
		repaintIfLate(&match.Screen, c.Match.Screen.Wanted, now()) // It may have landed all the same.
		match.Screen.RepaintAt = now()
		return nil
	})
	if err != nil {
		c.manager.log.Error("a repaint has to wait for its lease", "match", c.Match.ID, "error", err)
	}
}

// Behind returns a match whose message is out of date and out of the ticker's
// reach, so that a click on it, even a refused one, can bring it up to date.
// For any other match it returns nil.
func (m *Manager) Behind(ctx context.Context, id ids.Match, click Click) *Change {
	match, err := m.load(ctx, id)
	if err != nil || !match.outOfReach() {
		return nil
	}
	change, err := m.act(ctx, id, click, func(match *Match) error {
		if match.Phase == store.Paused && !match.Solo() {
			match.restartClock() // Its thread was closed, and a press shows that it is open again.
		}
		return nil
	})
	if err != nil {
		return nil
	}
	return change
}

// wantShown notes that the message has to change. The ticker sees to it, after
// a lease if the caller is about to.
func wantShown(screen *store.Screen, byCaller bool) {
	screen.Wanted++
	screen.ChangedAt = now()
	screen.RepaintAt = screen.ChangedAt
	screen.Failures = 0
	if byCaller {
		screen.RepaintAt = screen.ChangedAt.Add(lease)
	}
}
