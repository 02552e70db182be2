package match

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
)

// The rule for clocks: time counts against a player only while the bot could
// take and store their move, and they had been shown or told that it was their turn.

const (
	// LobbyLife is shorter than a token's, which can then always show that a lobby has expired.
	LobbyLife = 10 * time.Minute
	// PauseLife is how long a paused match waits for its players.
	PauseLife = 7 * 24 * time.Hour
	// latestOnTime is how late the bot can come to a deadline without having been
	// stopped, asleep or stuck.
	latestOnTime = 2 * time.Second
	// thinkingTime is how long the computer has to move before it is asked again.
	thinkingTime = 3 * time.Second
)

// Uptime is what the bot knows of its own failings in a match's server.
type Uptime struct {
	// UpSince is the end of the last outage.
	UpSince time.Time
	// FaultlessSince is the last time at which a click may have been lost, in an outage or otherwise.
	FaultlessSince time.Time
	// CheckedAt is when it asked whether a move was still on its way, or zero.
	// CaughtUp is true if it then dealt with all that were.
	CheckedAt time.Time
	CaughtUp  bool
}

// ErrUnchecked says that a clock has run out, and cannot be judged until the
// caller has asked whether a move is on its way.
var ErrUnchecked = errors.New("a move may be on its way")

// Advance does what the passing of time does to a match.
func (m *Match) Advance(up Uptime, now time.Time) error {
	switch {
	case m.OnTheClock():
		return m.judgeClock(up, now)
	case m.ComputerToMove():
		m.Deadline = now.Add(thinkingTime)
	case m.Beating() && !clock.Reached(m.ClosesAt, now):
		return m.beat(up.UpSince, now)
	case clock.Reached(clock.Earliest(m.Deadline, m.NextBeat()), now):
		m.expire(now)
	}
	return nil
}

// OnTheClock is true while someone could lose on time.
func (m *Match) OnTheClock() bool {
	return m.Phase == Playing && !m.Solo() && !m.Live() && !m.ComputerToMove()
}

// judgeClock puts out the players whose time is up, if that is fair.
func (m *Match) judgeClock(up Uptime, now time.Time) (err error) {
	if m.Screen.Delayed() {
		m.enter(Playing, now)
	}
	if !clock.Reached(m.Deadline, now) {
		return nil
	}
	switch fair := m.fairSince(up, now).Add(m.Rules.Clock); {
	case now.Before(fair):
		m.RestartClock(now)
		m.Deadline = fair
	case up.CheckedAt.IsZero() && now.Sub(m.Deadline) > latestOnTime:
		m.RestartClock(now)
	case m.Arranged() && m.waitForBoard(now):
		return nil
	case up.CheckedAt.Before(m.Deadline):
		return ErrUnchecked
	case !up.CaughtUp:
		m.RestartClock(now)
	case m.Timed():
		err = m.closeRound(now)
	default:
		err = m.putOut(m.ToMove(), OutOfTime, now)
	}
	m.Screen.Change(now)
	return err
}

// fairSince is the last time at which a click may have been lost, or at which a
// board appeared so late that it took a good part of the turn.
func (m *Match) fairSince(up Uptime, now time.Time) time.Time {
	lag := m.Screen.Lag(now)
	if seen := m.Screen.ChangedAt.Add(lag); lag > max(latestOnTime, m.Rules.Clock/4) && seen.After(up.FaultlessSince) {
		return seen
	}
	return up.FaultlessSince
}

// waitForBoard gives an arranged match whose time is up a moment more. Its
// players did not ask for the board, so it has to have been there for a whole
// turn, and a repaint has to show that no one has deleted it.
func (m *Match) waitForBoard(now time.Time) bool {
	switch seen := m.Screen.ShownAt.Add(m.Rules.Clock); {
	case len(m.Turns) == 0 && m.Draft == "" && now.Before(seen):
		m.Deadline = seen
		return true
	case !m.Checked:
		m.Checked, m.Screen.RepaintAt = true, now
	case m.Screen.RepaintAt.IsZero():
		return false
	}
	m.Deadline = now.Add(display.ReceiptDelay)
	return true
}

// expire ends a lobby, a pause or a run whose time is up. No one loses by that.
func (m *Match) expire(now time.Time) {
	switch {
	case m.Phase == Lobby:
		m.Finish(Expired, "", now)
	case clock.Reached(m.ClosesAt, now) && !m.unseenDaily():
		m.Finish(OutOfTime, "", now)
	default:
		m.Finish(Abandoned, "", now)
	}
	m.Screen.Change(now)
}

// enter puts the match in a phase, with that phase's whole time ahead of it.
func (m *Match) enter(phase Phase, now time.Time) {
	allowed := m.Rules.Clock
	switch {
	case phase == Lobby:
		allowed = LobbyLife
	case m.liveGroup():
		allowed = GroupPauseLife
	case phase == Paused || m.Solo():
		allowed = PauseLife
	}
	m.Phase, m.Checked, m.Deadline = phase, false, clock.Earliest(now.Add(allowed), m.ClosesAt)
}

// RestartClock gives a whole turn again to players who cannot know when their clock will run.
func (m *Match) RestartClock(now time.Time) {
	if m.liveGroup() {
		m.countDown(now)
		return
	}
	m.enter(Playing, now)
	m.call(m.ToMove(), now)
}

// StopClock pauses a match until its next move. The computer has no clock to stop.
func (m *Match) StopClock(now time.Time) {
	if m.Beating() || m.Phase == Playing && !m.ComputerToMove() {
		m.enter(Paused, now)
		m.Draft = ""
		m.dropIntents()
	}
}

// Hold stops all play until [Match.RestartClock].
func (m *Match) Hold() { m.Phase, m.Deadline = Held, time.Time{} }

// Missed makes up for a click that reached the bot too late to be played. If its
// member is on the clock, they get a whole turn again.
func Missed(m *Match, click Click, now time.Time) error {
	seat, seated := m.SeatOf(click.Member)
	if !seated || !m.OnTheClock() || !m.isToMove(seat) || !click.ID.After(m.Players[seat].Click) {
		return games.ErrNotYourTurn
	}
	m.RestartClock(now)
	return nil
}
