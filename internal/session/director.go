package session

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// A Steward is a Painter that also does a tournament's other errands in its channel.
type Steward interface {
	// Look fails as a paint would if a message is gone, and leaves it as it is.
	Look(ctx context.Context, channel ids.Channel, message string) error
	// PaintPodium posts the podium or brings it up to date, and returns its message's id.
	PaintPodium(ctx context.Context, event *Event) (message string, err error)
	// TellBlocked follows up the host's last order, to say that boards cannot be shown.
	TellBlocked(ctx context.Context, event *Event) error
}

// saveEvent stores a tournament, which if it is running comes due within a while.
func saveEvent(ctx context.Context, tx *store.Store, event *Event, within time.Duration) error {
	event.setExpiry()
	changed, err := event.encode()
	if err != nil {
		return err
	}
	if changed {
		wantShown(&event.Screen, false)
	}
	event.DueAt = event.nextDue(within)
	return tx.SaveTournament(ctx, event.Tournament)
}

func (e *Event) nextDue(within time.Duration) time.Time {
	var next time.Time
	if e.Draw.Phase == tournament.Running {
		next = now().Add(within)
	} else if e.Live {
		next = e.ExpiresAt
	}
	if repaint := e.Screen.RepaintAt; next.IsZero() || !repaint.IsZero() && repaint.Before(next) {
		return repaint
	}
	return next
}

// serveEvent moves a tournament on, and repaints its message if that is due.
// Every result asks for a repaint, so without one there is only a board to check.
func (m *Manager) serveEvent(ctx context.Context, id ids.Match) error {
	event, err := m.Event(ctx, id)
	if err != nil {
		return err
	}
	if event.Draw.Phase == tournament.Running && !reached(event.Screen.RepaintAt) && !slices.ContainsFunc(event.Draw.Players, isGhost) {
		return m.patrol(ctx, event)
	}
	var repaint bool
	event, err = m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
		repaint = claimRepaint(&event.Screen)
		return nil
	})
	if err != nil || !repaint {
		return err
	}
	return m.paintEvent(ctx, event)
}

// announce sends what a tournament has to say apart from its own message. It notes
// in the event what has been sent.
func (m *Manager) announce(ctx context.Context, event *Event) (err error) {
	switch steward, ok := m.painter.(Steward); {
	case !ok:
	case event.Draw.Phase == tournament.Finished:
		event.Podium, err = steward.PaintPodium(ctx, event)
	case event.Draw.Phase == tournament.Paused && event.Draw.Blocked && event.OrderToken != "" && !reached(event.OrderTokenExpiry):
		if err = steward.TellBlocked(ctx, event); err == nil {
			event.OrderToken = ""
		}
	}
	return err
}

func (m *Manager) paintEvent(ctx context.Context, painted *Event) error {
	limited, cancel := context.WithTimeout(ctx, paintTimeout)
	defer cancel()
	order := painted.OrderToken
	message, failure := m.painter.PaintEvent(limited, painted)
	if failure == nil || painted.Live { // A podium waits for the standings.
		failure = cmp.Or(m.announce(limited, painted), failure)
	}
	m.logPaintFailure(ctx, painted.ID, failure)
	sent := receipt{shown: painted.Screen.Wanted, changedAt: painted.Screen.ChangedAt, at: now()}

	_, err := m.editEvent(ctx, painted.ID, func(_ *store.Store, event *Event) error {
		event.Podium = cmp.Or(painted.Podium, event.Podium)
		if event.OrderToken == order {
			event.OrderToken = painted.OrderToken
		}
		screen := &event.Screen
		if message != "" {
			screen.Message = message
		}
		switch {
		case failure == nil:
			sent.applyTo(screen)
		case !errors.Is(failure, ErrMessageGone):
			repaintIfLate(screen, sent.shown, sent.at)
			if screen.Wanted == sent.shown { // A newer change has its own time.
				retryPaint(screen, failure)
			}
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
