package session

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Click is one thing that a member did: a press, a pick or a command.
type Click struct {
	// ID is Discord's id for it. A later click has a greater one.
	ID      string
	Member  ids.Member
	Guild   ids.Guild
	Channel ids.Channel
	Access  store.Access
	// Message is the message that was pressed. It is empty for a command.
	Message string
	// Frame is a fingerprint of what that message showed, or 0.
	Frame uint32
}

// after compares a click with an earlier one's id. Ids are decimal, so the longer is the later.
func (c Click) after(id string) bool {
	return cmp.Or(cmp.Compare(len(c.ID), len(id)), cmp.Compare(c.ID, id)) > 0
}

// SentAt is when Discord made an id, by its own clock, counted from its own epoch.
func SentAt(id string) time.Duration {
	number, _ := strconv.ParseUint(id, 10, 64)
	return time.Duration(number>>22) * time.Millisecond
}

// doubleClick is the longest gap between the two halves of a double click.
const doubleClick = 400 * time.Millisecond

// echoes is true of a press that may be the second half of a double click.
func (c Click) echoes(id string) bool {
	return c.Message != "" && id != "" && SentAt(c.ID)-SentAt(id) < doubleClick
}

// notice learns what a click says about the match's message.
func (m *Match) notice(click Click) error {
	if m.Channel != click.Channel {
		return ErrOver
	}
	m.Screen.Access = click.Access
	if click.Message != "" {
		m.Screen.Message = click.Message
	}
	return nil
}

// admit finds the seat of a member who clicked on a game in play, and notes the
// click so that it cannot count twice.
func (m *Match) admit(click Click) (games.Seat, error) {
	seat, seated := m.seatOf(click.Member)
	switch {
	case m.Phase == store.Finished, reached(m.ClosesAt):
		return 0, ErrOver
	case !seated:
		return 0, ErrNotYours
	case m.Phase == store.Invited:
		return 0, ErrNotAccepted
	case m.Phase == store.Held:
		return 0, errHeld
	}
	player, round := &m.Players[seat], m.State.Current().Number
	// The press was made on a board of a round that has ended since.
	outdated := click.Frame != 0 && click.Frame == player.Frame && round != player.Round
	switch {
	case !click.after(player.Click), outdated:
		return 0, ErrRepeated
	case m.spillsOver(click, seat):
		return 0, ErrDoubleClick
	}
	player.Click, player.Frame, player.Round = click.ID, click.Frame, round
	m.answerCall(seat)
	return seat, nil
}

// spillsOver is true of the second half of a double click whose first half
// changed what the buttons mean, by starting the game or by ending a round.
func (m *Match) spillsOver(click Click, seat games.Seat) bool {
	own, other := m.Players[seat], m.Players[seat.Other()]
	changed := m.Phase == store.Finished || own.Round != m.State.Current().Number && slices.Contains(m.ToMove(), seat)
	return changed && !m.Solo() && click.echoes(own.Click) && Click{ID: own.Click}.after(other.Click)
}
