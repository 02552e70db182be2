package session

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// checkTimeout leaves time to answer the click that asked for the check.
const checkTimeout = time.Second

// checkMessage ends a match if its message has been deleted. Without message
// intents Discord does not say so, and the way to find out is to edit it.
func (m *Manager) checkMessage(ctx context.Context, id store.MatchID) {
	brush := m.brushes.take(id, 0)
	if brush == nil {
		return
	}
	defer brush.release()
	match, err := m.load(ctx, id)
	if err == nil && !match.awaitsItsPainter() {
		err = m.paint(ctx, match, checkTimeout)
	}
	if err != nil {
		m.log.Error("a message could not be checked", "match", id, "error", err)
	}
}

// awaitsItsPainter is true if a paint out of turn could do harm: post a
// tournament's board twice, or give up on an answer that is still on its way.
func (m *Match) awaitsItsPainter() bool {
	due := m.Screen.RepaintAt
	return !due.IsZero() && (m.InTournament() || m.neverPosted() && !reached(due))
}
