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

// In a live run a press only records an intent, which the next beat plays. A beat waits
// for the frame before it to be delivered, so no one dies on a frame they could not have seen.
const (
	// IdleAfter is how long a live run goes on without a press.
	IdleAfter = 20 * time.Second
	// A frame that took over slowDelivery may find its player looking away, so
	// it is held for longer, unless they press.
	slowDelivery = 2500 * time.Millisecond
	slowHold     = 3 * time.Second
)

// Steer records a press in a live run, and resumes the run if it is paused. Of
// several presses in one beat the last counts. There is nothing to show yet.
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
	case m.Rules.Mode != Live || !slices.Contains(m.State.Moves(seat), move):
		return errNoSuchControl
	}
	m.Draft, m.PressedAt = string(move), now
	if m.Phase == Paused {
		// This leaves a whole beat, in which the press's token arrives for the next frame.
		m.Phase, m.Screen.ShownAt = Playing, now
		if m.Screen.OutOfReach() {
			m.Screen.RepaintAt = now.Add(arcade.ChatBeat)
		}
	}
	return nil
}

// Pause stops a live run until its next press.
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

// pauseToThink is a pause of the player's own making, of which a live run has only a few.
func (m *Match) pauseToThink(now time.Time) {
	if m.beating() {
		m.Pauses++
	}
	m.StopClock(now)
}

func (m *Match) beating() bool { return m.Rules.Mode == Live && m.Phase == Playing }

// ScheduleBeat derives a live run's deadline from its screen. Call it after any change to either.
func (m *Match) ScheduleBeat(now time.Time) {
	switch screen := &m.Screen; {
	case !m.beating():
	case screen.OutOfReach():
		m.StopClock(now)
	case !screen.Current():
		m.Deadline = time.Time{}
	case screen.ShownAt.Sub(screen.ChangedAt) > slowDelivery && m.PressedAt.Before(screen.ShownAt):
		m.Deadline = screen.ShownAt.Add(slowHold)
	default:
		m.Deadline = screen.ShownAt.Add(arcade.ChatBeat)
	}
}

// beat moves a live run on if it is time, or pauses it if its player has not
// pressed lately, or not since the bot came up.
func (m *Match) beat(upSince, now time.Time) (err error) {
	switch {
	case m.PressedAt.Before(upSince):
		m.StopClock(now)
	case now.Sub(m.PressedAt) >= IdleAfter:
		m.pauseToThink(now)
	case !clock.Reached(m.Deadline, now):
		return nil
	default:
		err = m.Move(games.First, cmp.Or(games.Move(m.Draft), games.Wait), now)
	}
	m.Screen.Change(now)
	return err
}
