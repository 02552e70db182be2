package match

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
)

// An edit notifies no one, so a player who may not know that their clock runs
// is called with a new message. It is removed once they have come.

const (
	// SlowClock is a clock so long that no one waits at the board, so each turn is called.
	SlowClock = 10 * time.Minute
	// attentionSpan is how long a member can be taken to watch a lobby.
	attentionSpan = 15 * time.Second
	// pingRetry follows a failure that may pass, and pingPoll is for waiting on the board.
	pingRetry = 5 * time.Second
	pingPoll  = 250 * time.Millisecond
	// resultLife is how long after its day a daily run's result is still worth posting.
	resultLife = 24 * time.Hour
)

// Ping tracks the message that notifies a match's called players. A daily run
// calls no one, and this message is its public result.
type Ping struct {
	// Serial goes up whenever the message has to be replaced or removed. For a
	// result it counts the tries at posting it.
	Serial int
	// Delivery is the one that is up now. It has a token if it is a follow-up.
	display.Delivery
	// DueAt is zero while there is nothing to do.
	DueAt time.Time
}

// Called lists the members who are to be pinged.
func (r *Record) Called() []ids.Member {
	return r.membersWhere(func(player Player) bool { return player.Called })
}

// call has some seats pinged anew.
func (m *Match) call(seats []games.Seat, now time.Time) {
	for _, seat := range seats {
		if !m.IsComputer(seat) && !m.Member(seat).Forgotten() {
			m.Players[seat].Called = true
			m.Ping.Serial, m.Ping.DueAt = m.Ping.Serial+1, now
		}
	}
}

// callIfSlow calls, on a slow clock, whoever is to move after another seat has acted.
func (m *Match) callIfSlow(acted games.Seat, now time.Time) {
	if m.Rules.Clock >= SlowClock && m.Rules.Level == "" && m.Phase == Playing {
		m.call(m.seatsWhere(func(seat games.Seat) bool { return seat != acted && !m.Players[seat].Called && m.isToMove(seat) }), now)
	}
}

// answerCall notes that a seat needs calling no more. The ping stays while another does.
func (m *Match) answerCall(seat games.Seat, now time.Time) {
	wasCalled := m.Players[seat].Called
	m.Players[seat].Called = false
	if wasCalled && len(m.Called()) == 0 {
		m.Ping.Serial, m.Ping.DueAt = m.Ping.Serial+1, now
	}
}

// ClaimPing reports whether the ping is due, and if so gives the caller a while
// to see to it. It waits for the board, whose answer brings a fresh token.
func (m *Match) ClaimPing(now time.Time) bool {
	switch {
	case !clock.Reached(m.Ping.DueAt, now):
		return false
	case !m.Screen.Current() && !m.Screen.OutOfReach() && m.Screen.Failures == 0:
		m.Ping.DueAt = now.Add(pingPoll)
		return false
	case m.Rules.Daily != "":
		return m.claimResult(now)
	default:
		m.Ping.DueAt = now.Add(pingRetry)
		return true
	}
}

// claimResult drops a daily run's result that is posted already, or is no longer news.
func (m *Match) claimResult(now time.Time) bool {
	if m.Ping.Message != "" || m.Private() && now.Sub(m.ClosesAt) > resultLife {
		m.Ping.DueAt = time.Time{}
		return false
	}
	m.Ping.Serial, m.Ping.DueAt = m.Ping.Serial+1, now.Add(pingRetry)
	return true
}

// Pinged records what came of replacing the ping with a given serial.
func (m *Match) Pinged(serial int, up display.Delivery, failure error, now time.Time) {
	m.Ping.Delivery = up
	switch {
	case m.Ping.Serial != serial: // It is due again already.
	case failure == nil || display.IsFinal(failure):
		m.Ping.DueAt = time.Time{}
	default:
		told, _ := errors.AsType[display.WaitError](failure)
		m.Ping.DueAt = now.Add(max(pingRetry, told.After))
		if m.OnTheClock() && len(m.Called()) > 0 {
			m.Deadline = m.Ping.DueAt.Add(m.Rules.Clock)
		}
	}
}
