package display

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/backoff"
)

// Why a paint failed. Any other failure is tried again.
var (
	ErrGone         = errors.New("the message or its channel is gone")
	ErrUnreachable  = errors.New("the bot has no way to edit the message")
	ErrThreadClosed = errors.New("the thread is archived or locked")
	// ErrUnanswered is for an answer to a click, which cannot be sent again, so a repaint follows at once.
	ErrUnanswered = errors.New("the answer may not have arrived")
	// ErrWithheld is for an answer that Discord will not show, in whose place the member is told why.
	ErrWithheld = errors.New("the answer cannot be shown")
)

// WaitError is a failure that says when to try again.
type WaitError struct{ After time.Duration }

func (e WaitError) Error() string { return "rate limited for " + e.After.String() }

// IsFinal is true of a failure that trying again would not cure.
func IsFinal(failure error) bool {
	return errors.Is(failure, ErrGone) || errors.Is(failure, ErrUnreachable) ||
		errors.Is(failure, ErrThreadClosed) || errors.Is(failure, ErrWithheld)
}

const (
	firstBackoff = 500 * time.Millisecond
	maxBackoff   = 30 * time.Second
	// PermissionBackoff is long because Discord bans an address for too many refusals.
	PermissionBackoff = 2 * time.Minute
	// maxFailures comes to some hours of trying. After it, the next click repaints.
	maxFailures = 500
)

// Retry schedules another paint after a failure.
func (s *Screen) Retry(failure error, now time.Time) {
	wait := backoff.Delay(firstBackoff, maxBackoff, s.Failures+1)
	if told, ok := errors.AsType[WaitError](failure); ok {
		wait = told.After + time.Millisecond // The store rounds times down.
	} else if errors.Is(failure, ErrUnreachable) {
		wait = PermissionBackoff
	}
	s.RepaintAt = now.Add(wait)
	if s.Failures++; s.Failures >= maxFailures {
		s.RepaintAt = time.Time{}
	}
}
