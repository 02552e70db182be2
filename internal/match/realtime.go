package match

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
)

// In a live match a press only records its player's intent, and the next beat plays them all. A beat
// waits for the frame before it to be delivered, so no one dies on a frame they could not have seen.
const (
	// IdleAfter is how long a live match goes on without a press from anyone.
	IdleAfter = 20 * time.Second
	// CountdownTime is how long a group has to find its pieces before the world moves.
	CountdownTime = 5 * time.Second
	// GroupPauseLife is how long a paused group is kept, since it ties up all its players.
	GroupPauseLife = 10 * time.Minute
	// A frame that took over slowDelivery may find its players looking away, so
	// it is held for longer, unless its only player presses.
	slowDelivery = 2500 * time.Millisecond
	slowHold     = 3 * time.Second
	// A beat is played by the process that knows when its frame was delivered.
	// The stored deadline is overdueBeat later, in case that process has stopped.
	overdueBeat = 500 * time.Millisecond
)

// Live is true of a match whose world moves by itself. A group's real-time game always does.
func (m *Match) Live() bool { return m.Rules.Mode == Live || m.liveGroup() }

func (m *Match) liveGroup() bool { return m.Rules.ForGroup() && m.Definition.RealTime != nil }

// Beating is true of a live match that is being played or counted down.
func (m *Match) Beating() bool { return m.Live() && (m.Phase == Playing || m.Phase == Countdown) }

// Steer records a press in a live match, and resumes the match if it is paused. Of
// a player's presses in one beat the last counts. There is nothing to show yet.
func (m *Match) Steer(move games.Move, click Click, now time.Time) error {
	if err := m.notice(click); err != nil {
		return err
	}
	seat, err := m.admit(click, now)
	switch {
	case errors.Is(err, ErrRepeated):
		return nil // A later press has overtaken it.
	case err != nil:
		return err
	case !m.Live() || !slices.Contains(m.State.Moves(seat), move):
		return errNoSuchControl
	}
	if m.Phase == Paused {
		m.resume(now)
	}
	m.Players[seat].Intent, m.PressedAt = move, now
	return nil
}

// resume leaves at least a whole beat, in which the press's token arrives for the next frame.
func (m *Match) resume(now time.Time) {
	needsToken := m.Screen.OutOfReach() || !m.Solo() && !m.Screen.Token.Works(now)
	if m.Solo() {
		m.Phase, m.Screen.ShownAt = Playing, now
	} else {
		m.countDown(now)
		m.Screen.Change(now)
	}
	if needsToken {
		m.Screen.RepaintAt = now.Add(arcade.ChatBeat)
	}
}

// countDown starts a group, or starts it again, with the same warning for everyone.
func (m *Match) countDown(now time.Time) {
	m.Phase, m.PressedAt = Countdown, now
	m.dropIntents()
}

func (m *Match) dropIntents() {
	for seat := range m.Players {
		m.Players[seat].Intent = ""
	}
}

// Pause stops a solo run until its next press. No one can stop a group.
func Pause(m *Match, click Click, now time.Time) error {
	if _, err := m.admit(click, now); err != nil {
		return err
	}
	if m.Rules.Mode != Live {
		return errNoSuchControl
	}
	m.pauseToThink(now)
	return nil
}

// pauseToThink is a pause of the players' own making, of which a solo run has only a few.
func (m *Match) pauseToThink(now time.Time) {
	if m.Solo() && m.Beating() {
		m.Pauses++
	}
	m.StopClock(now)
}

// NextBeat is zero unless the match is beating, and its frame has been delivered.
func (m *Match) NextBeat() time.Time {
	switch screen := &m.Screen; {
	case !m.Beating() || !screen.Current():
		return time.Time{}
	case m.Phase == Countdown:
		return screen.ShownAt.Add(CountdownTime)
	case screen.Lag(screen.ShownAt) > slowDelivery && (!m.Solo() || m.PressedAt.Before(screen.ShownAt)):
		return screen.ShownAt.Add(slowHold)
	default:
		return screen.ShownAt.Add(arcade.ChatBeat)
	}
}

// ScheduleBeat derives a live match's deadline from its screen. Call it after any change to either.
func (m *Match) ScheduleBeat(now time.Time) {
	switch {
	case !m.Beating():
	case m.Screen.OutOfReach():
		m.StopClock(now)
	case !m.Screen.Current():
		m.Deadline = time.Time{}
	default:
		m.Deadline = m.NextBeat().Add(overdueBeat)
	}
}

// beat moves a live match on if it is time, or pauses it if no one has pressed lately. After
// an outage a solo run waits for its player, and a group is counted down, whoever is back first.
func (m *Match) beat(upSince, now time.Time) (err error) {
	switch {
	case m.Solo() && m.PressedAt.Before(upSince):
		m.StopClock(now)
	case now.Sub(m.PressedAt) >= IdleAfter:
		m.pauseToThink(now)
	case !m.Solo() && m.Screen.ChangedAt.Before(upSince):
		m.countDown(now)
	case !clock.Reached(m.NextBeat(), now):
		return nil
	default:
		err = m.playBeat(now)
	}
	m.Screen.Change(now)
	return err
}

// playBeat chooses every seat's move before it plays any, so that all are made on the same frame.
func (m *Match) playBeat(now time.Time) error {
	var turns []games.Turn
	for _, seat := range m.ToMove() {
		turns = append(turns, games.Turn{Seat: seat, Move: m.intentOf(seat)})
	}
	m.dropIntents()
	for _, turn := range turns {
		if err := m.apply(turn.Seat, turn.Move, now); err != nil || m.Phase == Finished {
			return err
		}
	}
	return nil
}

func (m *Match) intentOf(seat games.Seat) games.Move {
	switch player := m.Players[seat]; {
	case player.Out:
		return games.Wait
	case m.IsComputer(seat):
		return m.moveFor(seat)
	default:
		return cmp.Or(player.Intent, games.Wait)
	}
}
