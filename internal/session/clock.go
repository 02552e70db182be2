package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// The rule for clocks: time counts against a player only while the bot could
// take and store their move, and they had been shown or told that it was their turn.

// Limits on time.
const (
	// ChallengeLife is shorter than an interaction token's, which can then
	// always show that a challenge has expired.
	ChallengeLife = 10 * time.Minute
	// PauseLife is how long a paused match waits for its players.
	PauseLife = 7 * 24 * time.Hour
)

// enter puts the match in a phase, with that phase's whole time ahead of it.
func (m *Match) enter(phase store.Phase) {
	m.Phase, m.Checked = phase, false
	m.Deadline = now().Add(m.allowance())
	if !m.ClosesAt.IsZero() && m.ClosesAt.Before(m.Deadline) {
		m.Deadline = m.ClosesAt
	}
}

func (m *Match) allowance() time.Duration {
	switch {
	case m.Phase == store.Invited:
		return ChallengeLife
	case m.Phase == store.Paused, m.Solo():
		return PauseLife
	default:
		return m.Rules.Clock
	}
}

// restartClock gives a whole turn again to players who cannot know when their clock will run.
func (m *Match) restartClock() {
	m.enter(store.Playing)
	m.call(m.ToMove()...)
}

// onTheClock is true while someone could lose on time.
func (m *Match) onTheClock() bool {
	return m.Phase == store.Playing && !m.Solo() && !m.ComputerToMove()
}

// A linkCheck is what came of asking, once a clock had run out, whether a move
// was still on its way. The zero value means that no one has asked.
type linkCheck struct {
	at       time.Time
	caughtUp bool
}

// errLinkUnchecked leaves a match as it is, until there is a linkCheck to judge it by.
var errLinkUnchecked = errors.New("a move may be on its way")

func (m *Manager) checkLink(ctx context.Context, match *Match) linkCheck {
	check := linkCheck{at: now()}
	link, err := m.uptime.linkOf(match.Guild)
	check.caughtUp = err == nil && link.catchUp(ctx, match.Members()) == nil
	return check
}

// judgeClock ends a match on time if that is fair. The bot has been able to
// take and store moves since upSince, as far as it knows.
func (m *Match) judgeClock(upSince time.Time, check linkCheck) error {
	if m.unseen() {
		m.enter(store.Playing)
	}
	if !reached(m.Deadline) {
		return nil
	}
	switch fair := upSince.Add(m.Rules.Clock); {
	case !reached(fair):
		m.restartClock()
		m.Deadline = fair
	case now().Sub(m.Deadline) > blip && check.at.IsZero():
		m.restartClock() // The ticker has come late, so the bot was stopped, asleep or stuck.
	case m.putOffForfeit():
		return nil
	case check.at.Before(m.Deadline):
		return errLinkUnchecked
	case !check.caughtUp:
		m.restartClock()
	default:
		m.forfeit()
	}
	wantShown(&m.Screen, false)
	return nil
}

// unseen is true while the bot is still trying to show the position.
func (m *Match) unseen() bool {
	s := m.Screen
	return s.Shown != s.Wanted && !s.RepaintAt.IsZero() && (s.Failures > 0 || s.Message == "")
}

func (m *Match) forfeit() {
	var winner ids.Member
	if late := m.ToMove(); len(late) == 1 {
		winner = m.Member(late[0].Other())
	}
	m.finish(store.OutOfTime, winner)
}

// expire ends a challenge, a pause or a run whose time is up. No one loses by that.
func (m *Match) expire() {
	switch {
	case m.Phase == store.Invited:
		m.finish(store.Expired, "")
	case reached(m.ClosesAt):
		m.finish(store.OutOfTime, "")
	default:
		m.finish(store.Abandoned, "")
	}
	wantShown(&m.Screen, false)
}

var errNotWaitedFor = errors.New("the member's clock is not running")

// Missed makes up for a click that reached the bot too late to be played. If
// its member is on the clock in that channel, they get a whole turn again.
func (m *Manager) Missed(ctx context.Context, click Click) error {
	id, err := m.Live(ctx, click)
	if err == nil {
		_, err = m.edit(ctx, id, func(match *Match) error {
			seat, _ := match.seatOf(click.Member)
			if !match.onTheClock() || !slices.Contains(match.ToMove(), seat) || !click.after(match.Players[seat].Click) {
				return errNotWaitedFor
			}
			match.restartClock()
			wantShown(&match.Screen, false)
			return nil
		})
	}
	if errors.Is(err, errNotWaitedFor) || errors.As(err, new(games.Refusal)) {
		return nil
	}
	return err
}
