package session

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// patrolEvery is how often a running tournament checks that one of its boards
// is still there. It costs one of the channel's five edits in five seconds.
const patrolEvery = 5 * time.Second

// saveEvent stores a tournament, which if it is running comes due within a while.
func saveEvent(ctx context.Context, tx *store.Store, event *Event, within time.Duration) error {
	changed, err := event.encode()
	if err != nil {
		return err
	}
	if changed {
		wantShown(&event.Screen, false)
	}
	event.DueAt = event.Screen.RepaintAt
	if next := now().Add(within); event.Draw.Phase == tournament.Running && (event.DueAt.IsZero() || next.Before(event.DueAt)) {
		event.DueAt = next
	}
	return tx.SaveTournament(ctx, event.Tournament)
}

// serveEvent moves a tournament on, and repaints its message if that is due.
func (m *Manager) serveEvent(ctx context.Context, id store.MatchID) error {
	var repaint bool
	event, err := m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
		repaint = claimRepaint(&event.Screen)
		return nil
	})
	switch {
	case err != nil:
		return err
	case repaint:
		return m.paintEvent(ctx, event)
	case event.Draw.Phase == tournament.Running:
		return m.patrol(ctx, event)
	default:
		return nil
	}
}

// patrol checks on one board, and on each in turn as time passes.
func (m *Manager) patrol(ctx context.Context, event *Event) error {
	boards, err := m.store.LiveFixtures(ctx, event.Channel)
	if len(boards) > 0 {
		m.checkMessage(ctx, boards[int(now().UnixMilli()/patrolEvery.Milliseconds())%len(boards)])
	}
	return err
}

func (m *Manager) paintEvent(ctx context.Context, painted *Event) error {
	limited, cancel := context.WithTimeout(ctx, paintTimeout)
	defer cancel()
	message, failure := m.painter.PaintEvent(limited, painted)
	m.logPaintFailure(ctx, painted.ID, failure)
	sent := receipt{shown: painted.Screen.Wanted, changedAt: painted.Screen.ChangedAt, at: now()}

	_, err := m.editEvent(ctx, painted.ID, func(_ *store.Store, event *Event) error {
		screen := &event.Screen
		if message != "" {
			screen.Message = message
		}
		switch {
		case failure == nil:
			sent.applyTo(screen)
		case !errors.Is(failure, ErrMessageGone):
			repaintIfLate(screen, sent.shown, sent.at)
			retryPaint(screen, failure)
		case !repost(screen): // The channel itself is gone.
			_ = event.Draw.Cancel() // It is refused if the tournament is over anyway.
			screen.RepaintAt = time.Time{}
		}
		return nil
	})
	return err
}

// repost asks for a new message in place of a deleted one. It returns false if
// posting is what has just failed.
func repost(screen *store.Screen) bool {
	if screen.Message == "" && screen.Token == "" {
		return false
	}
	screen.Message, screen.Token, screen.TokenExpiry = "", "", time.Time{}
	screen.Reposts++
	wantShown(screen, false)
	return true
}
