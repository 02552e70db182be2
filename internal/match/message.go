package match

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
)

// Display implements [display.Subject].
func (m *Match) Display() *display.Screen { return &m.Screen }

// PaintFailed implements [display.Subject].
func (m *Match) PaintFailed(failure error, tried display.Screen, now time.Time) {
	screen, is := &m.Screen, func(cause error) bool { return errors.Is(failure, cause) }
	screen.RepaintAt = time.Time{}
	// Others wait for an arranged match, so its board has to be there, or be known not to be.
	awaited := m.Arranged() && m.Phase != Finished
	switch {
	case screen.Token.Value != tried.Token.Value: // A click has brought another way in.
		screen.RepaintAt = now
	case m.Private() && m.unseenDaily() && is(display.ErrWithheld):
		m.Abandon(now)
	case m.Private() && display.IsFinal(failure):
		m.loseMessage(now)
	case awaited && m.Place() != m.Channel && display.IsFinal(failure):
		m.moveBoard(now)
	case awaited && (is(display.ErrUnreachable) || is(display.ErrThreadClosed) && screen.Message == ""):
		m.Abandon(now)
	case awaited && !is(display.ErrGone):
		screen.Retry(failure, now)
	case awaited && screen.Repost(now):
	case is(display.ErrGone):
		m.Abandon(now)
	case is(display.ErrWithheld):
		m.Abandon(now)
		screen.Token = display.Token{} // It would paint over the note that was sent instead.
	case is(display.ErrUnreachable) && screen.NeverPosted():
		m.Abandon(now)
		screen.Wanted++ // If the message arrives after all, it is out of date.
	case is(display.ErrUnreachable):
		screen.Token, screen.Access.Edit = display.Token{}, false
	case is(display.ErrThreadClosed):
		m.StopClock(now)
	default:
		screen.Retry(failure, now)
	}
}

// Refresh is a press that only brings a message up to date which was out of reach.
// It is refused for any other.
func Refresh(m *Match, _ Click, now time.Time) error {
	if !m.Screen.OutOfReach() {
		return errNoSuchControl
	}
	if m.Phase == Paused && !m.Solo() {
		m.RestartClock(now) // Its thread was closed, and a press shows that it is open again.
	}
	return nil
}

// MayRepaintNow is false if a paint out of turn could do harm: post an arranged
// match's board twice, or give up on an answer that is still on its way.
func (m *Match) MayRepaintNow(now time.Time) bool {
	due := m.Screen.RepaintAt
	return due.IsZero() || !m.Arranged() && (!m.Screen.NeverPosted() || clock.Reached(due, now))
}
