package session

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Painter edits a match's message when there is no click to answer.
type Painter interface {
	// Paint shows the match and returns the message's id. A failure that wraps
	// none of the errors below is tried again.
	Paint(ctx context.Context, match *Match) (message string, err error)
	// Ping deletes the match's ping, and posts another if anyone is called. It
	// returns the one that is up afterwards, even if it fails.
	Ping(ctx context.Context, match *Match) (store.Ping, error)
	// PaintEvent is Paint for a tournament.
	PaintEvent(ctx context.Context, event *Event) (message string, err error)
}

// Failures of a paint that trying again would not cure.
var (
	ErrMessageGone  = errors.New("the message or its channel is gone")
	ErrUnreachable  = errors.New("the bot has no way to edit the message")
	ErrThreadClosed = errors.New("the thread is archived or locked")
)

// WaitError is a failure of a paint that says when to try again.
type WaitError struct{ After time.Duration }

func (e WaitError) Error() string { return "rate limited for " + e.After.String() }

const (
	paintTimeout = 15 * time.Second

	firstBackoff = 500 * time.Millisecond
	maxBackoff   = 30 * time.Second
	// permissionBackoff is long because Discord bans an address for too many refusals.
	permissionBackoff = 2 * time.Minute
	// maxFailures comes to some hours of trying. After it, the next click repaints.
	maxFailures = 500
)

// paint shows a match and records how that went. The caller holds its brush.
func (m *Manager) paint(ctx context.Context, match *Match, timeout time.Duration) error {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	message, failure := m.painter.Paint(limited, match)
	if failure == nil {
		m.noteDelivery(match, Delivery{Shown: true, Message: message})
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	m.logPaintFailure(ctx, match.ID, failure)
	_, err := m.edit(ctx, match.ID, func(latest *Match) error {
		latest.Screen.Message = cmp.Or(latest.Screen.Message, message)
		if mayHaveLanded(failure) {
			repaintIfLate(&latest.Screen, match.Screen.Wanted, now())
		}
		latest.paintFailed(failure, match.Screen.Token)
		return nil
	})
	return err
}

// mayHaveLanded is false if Discord has said that it did not take a paint.
func mayHaveLanded(failure error) bool {
	return !isFinal(failure) && !errors.As(failure, new(WaitError))
}

func isFinal(failure error) bool {
	return errors.Is(failure, ErrMessageGone) || errors.Is(failure, ErrUnreachable) || errors.Is(failure, ErrThreadClosed)
}

func (m *Manager) logPaintFailure(ctx context.Context, id ids.Match, failure error) {
	if failure != nil && ctx.Err() == nil && !errors.As(failure, new(WaitError)) {
		m.log.Warn("a message could not be repainted", "id", id, "error", failure)
	}
}

func (m *Match) paintFailed(failure error, triedToken string) {
	screen := &m.Screen
	screen.RepaintAt = time.Time{}
	awaited := m.InTournament() && m.Phase != store.Finished

	switch {
	case screen.Token != triedToken: // A click has brought another way in.
		screen.RepaintAt = now()
	case awaited && (errors.Is(failure, ErrUnreachable) || errors.Is(failure, ErrThreadClosed) && screen.Message == ""):
		m.abandon() // The tournament pauses, and tells its host.
	case awaited && !errors.Is(failure, ErrMessageGone):
		retryPaint(screen, failure) // A round waits for this board.
	case awaited && repost(screen):
	case errors.Is(failure, ErrMessageGone):
		m.abandon()
	case errors.Is(failure, ErrUnreachable) && m.NeverPosted():
		m.abandon()
		screen.Wanted++ // If the message arrives after all, it is out of date.
	case errors.Is(failure, ErrUnreachable):
		screen.Token, screen.Access.Edit = "", false
	case errors.Is(failure, ErrThreadClosed):
		if m.Phase == store.Playing && !m.ComputerToMove() {
			m.enter(store.Paused)
		}
	default:
		retryPaint(screen, failure)
	}
}

func retryPaint(screen *store.Screen, failure error) {
	wait := min(firstBackoff<<min(screen.Failures, 10), maxBackoff)
	if told, ok := errors.AsType[WaitError](failure); ok {
		wait = told.After + time.Millisecond // The store rounds times down.
	} else if errors.Is(failure, ErrUnreachable) {
		wait = permissionBackoff
	}
	screen.RepaintAt = now().Add(wait)
	if screen.Failures++; screen.Failures >= maxFailures {
		screen.RepaintAt = time.Time{}
	}
}
