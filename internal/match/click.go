package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

// doubleClick is the longest gap between the two halves of a double click.
const doubleClick = 400 * time.Millisecond

// Click is one thing that a member did: a press, a pick or a command.
type Click struct {
	ID      ids.Interaction
	Member  ids.Member
	Guild   ids.Guild
	Channel ids.Channel
	// Language is the member's own.
	Language phrase.Language
	// Parent is set in a thread, and MayThread where the bot could start one and post in it.
	Parent    ids.Channel
	MayThread bool
	Access    display.Access
	// Token is the click's own, which works once the click has been answered.
	Token display.Token
	// Pressed is false for a command.
	Pressed bool
	// Message is set if what was pressed is the match's own message, and
	// Frame is then a fingerprint of what that showed.
	Message ids.Message
	Frame   uint32
}

// Elsewhere is the click as it bears on a match whose message it was not on.
func (c Click) Elsewhere() Click {
	c.Message, c.Frame = "", 0
	return c
}

// An Action is what a click does to a match. It refuses with a games.Refusal.
type Action func(m *Match, click Click, now time.Time) error

// Do carries out an action, and notes that the message has to change. If it was
// that message which was pressed, the answer to the click gets first go at it,
// unless a crowd is pressing.
func (m *Match) Do(action Action, click Click, now time.Time) error {
	if err := m.notice(click); err != nil {
		return err
	}
	phase, round, due := m.Phase, m.round(), m.Screen.RepaintAt
	behind := m.Screen.OutOfReach() || m.Screen.Failures > 0
	if err := action(m, click, now); err != nil {
		return err
	}
	m.Screen.Change(now)
	switch {
	case m.crowded() && m.Phase == phase && m.round() == round && !behind && m.Screen.Reachable(now.Add(crowdEdit)):
		m.Screen.RepaintAt = clock.Earliest(due, now.Add(crowdEdit))
	case click.Message != "":
		m.Screen.Claim(now)
	}
	return nil
}

// notice learns what a click says about the match's message.
func (m *Match) notice(click Click) error {
	if click.Channel != m.Channel && click.Channel != m.Place() {
		return ErrOver
	}
	m.Screen.Access, m.Screen.Message = click.Access, cmp.Or(click.Message, m.Screen.Message)
	if m.Solo() && click.Member == m.Member(games.First) {
		m.SoloLanguage = click.Language
	}
	return nil
}

// admit finds the seat of a member who clicked on a game in play, and notes the
// click so that it cannot count twice.
func (m *Match) admit(click Click, now time.Time) (games.Seat, error) {
	seat, seated := m.SeatOf(click.Member)
	switch {
	case m.Phase == Finished, clock.Reached(m.ClosesAt, now):
		return 0, ErrOver
	case !seated:
		return 0, ErrNotYours
	case m.Phase == Lobby && m.Rules.ForGroup():
		return 0, errNotStarted
	case m.Phase == Lobby:
		return 0, errNotAccepted
	case m.Phase == Held:
		return 0, errHeld
	case m.Players[seat].Out:
		return 0, errOut
	}
	player, round := &m.Players[seat], m.round()
	// The press was made on the board of a round that has ended since.
	outdated := click.Frame != 0 && click.Frame == player.Frame && round != player.Round
	switch {
	case !click.ID.After(player.Click), outdated:
		return 0, ErrRepeated
	case round != player.Round && m.isToMove(seat) && m.isDoubleClick(click, seat):
		return 0, errDoubleClick
	case m.meantForLastRound(seat, now):
		return 0, errRoundOver
	}
	player.Click, player.Frame, player.Round = click.ID, click.Frame, round
	m.answerCall(seat, now)
	return seat, nil
}

// isDoubleClick is true of a press that comes a moment after the same member's
// last. If someone else has answered that one meanwhile, it was no double click.
func (m *Match) isDoubleClick(click Click, seat games.Seat) bool {
	last := m.Players[seat].Click
	return click.Pressed && !m.Solo() && last != "" && click.ID.SentAt()-last.SentAt() < doubleClick &&
		!slices.ContainsFunc(m.Players, func(other Player) bool { return other.Click.After(last) })
}
