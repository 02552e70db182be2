// Package display keeps a message in Discord up to date with something stored,
// be that a match or a tournament.
//
// Every change is committed before it is shown. A [Screen] counts the changes
// that are wanted on screen and those that are shown, and whatever leaves the
// two apart, such as a crash, makes the message come due for a repaint.
package display

import (
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
)

// lease is how long someone has to paint a message before it comes due again.
const lease = 3 * time.Second

// Screen is what is stored about a message.
type Screen struct {
	// Message is empty until Discord has told its id.
	Message ids.Message
	// Reposts counts the messages that were deleted before this one.
	Reposts int
	// Token is the newest that can edit the message.
	Token  Token
	Access Access
	// Wanted goes up with every change that should be seen, and Shown follows it.
	Wanted, Shown int64
	// ChangedAt is when the message last went out of date.
	ChangedAt, ShownAt time.Time
	// RepaintAt is zero if the message is up to date or out of reach.
	RepaintAt time.Time
	// Failures counts the paints that have failed in a row.
	Failures int
}

// Token is an answered interaction's right to edit its messages, for a while.
type Token struct {
	Value  string
	Expiry time.Time
}

// Works reports whether the token can still be used.
func (t Token) Works(now time.Time) bool { return t.Value != "" && now.Before(t.Expiry) }

// Access is what the bot may do in a channel without a token.
type Access struct {
	Edit, Attach bool
}

// Change notes that the message has to change, and makes it due for a repaint.
func (s *Screen) Change(now time.Time) {
	s.Wanted++
	s.ChangedAt, s.RepaintAt, s.Failures = now, now, 0
}

// Claim reports whether a repaint is due, and if so gives the caller a while to make it.
func (s *Screen) Claim(now time.Time) bool {
	due := clock.Reached(s.RepaintAt, now)
	if due {
		s.RepaintAt = now.Add(lease)
	}
	return due
}

// Repost asks for a new message in place of a deleted one. It returns false if
// there was none, so that posting is what has just failed.
func (s *Screen) Repost(now time.Time) bool {
	if s.Message == "" && s.Token.Value == "" {
		return false
	}
	s.Message, s.Token = "", Token{}
	s.Reposts++
	s.Change(now)
	return true
}

// Current is true if the message shows the latest change.
func (s *Screen) Current() bool { return s.Shown == s.Wanted }

// Reachable is true if the message could be edited at some time, with no click to answer.
func (s *Screen) Reachable(at time.Time) bool { return s.Access.Edit || s.Token.Works(at) }

// NeverPosted is true until the message is known to have reached Discord.
func (s *Screen) NeverPosted() bool { return s.Message == "" && s.Shown == 0 }

// OutOfReach is true if the message is out of date and only a click on it can change that.
func (s *Screen) OutOfReach() bool { return !s.Current() && s.RepaintAt.IsZero() }

// Lag is how long the latest change took to be shown, or has taken so far. It is zero while the message is out of reach.
func (s *Screen) Lag(now time.Time) time.Duration {
	switch {
	case s.Current():
		return s.ShownAt.Sub(s.ChangedAt)
	case s.OutOfReach():
		return 0
	default:
		return now.Sub(s.ChangedAt)
	}
}

// Delayed is true while the bot is having to try again, or has yet to post the message.
func (s *Screen) Delayed() bool {
	return !s.Current() && !s.RepaintAt.IsZero() && (s.Failures > 0 || s.Message == "")
}

// repaintIfOverwritten sees whether an old state may have landed on top of a newer
// one, as it can when two replicas paint. Only a paint begun after that then counts.
// Wanted stays as it is: were it raised, the other replica's paint would be old
// in its turn, and the two would paint over each other for ever.
func (s *Screen) repaintIfOverwritten(painted int64, landed, now time.Time) {
	if 0 < painted && painted < s.Wanted && landed.After(s.ChangedAt) {
		if landed.Sub(s.ChangedAt) > Patience {
			s.Failures = max(s.Failures, 1) // It has held up the newer one, which counts as delayed.
		}
		s.Shown, s.ChangedAt, s.RepaintAt = min(s.Shown, painted), landed, now
	}
}
