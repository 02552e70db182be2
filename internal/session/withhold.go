package session

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Withhold is [Change.Done] for a change that Discord will not show, and whose
// click is answered with something else. A match that has never been on screen
// ends, which frees its players, and Withhold then reports true.
func (c *Change) Withhold(ctx context.Context) (ended bool) {
	if !c.MayPaint() || !c.Match.NeverPosted() {
		c.Done(ctx, Delivery{})
		return false
	}
	defer c.brush.release()
	_, err := c.manager.edit(ctx, c.Match.ID, func(match *Match) error {
		match.paintFailed(ErrUnreachable, match.Screen.Token)
		match.Screen.Token = "" // It would paint over the other answer.
		return nil
	})
	if err != nil {
		c.manager.log.Error("a match that was never shown could not be ended", "match", c.Match.ID, "error", err)
	}
	return err == nil
}

// WithholdLobby cancels the tournament that a click opened, if it opened one,
// because Discord will not show its lobby. It reports whether it did.
func (m *Manager) WithholdLobby(ctx context.Context, click Click) (ended bool) {
	id := ids.Match(click.ID)
	_, err := m.store.Tournament(ctx, id)
	if err == nil {
		_, err = m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
			if err := event.Draw.Cancel(); err != nil {
				return err
			}
			event.Screen = store.Screen{}
			_, err := event.encode() // Now saving finds no change to show.
			return err
		})
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		m.log.Error("a lobby that was never shown could not be cancelled", "tournament", id, "error", err)
	}
	return err == nil
}
