package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// An edit notifies no one, so a player who may not know that their clock runs
// is called with a new message. It is removed once they have come.

const (
	// SlowClock is a clock so long that no one waits at the board, so each turn is called.
	SlowClock = 10 * time.Minute
	// attentionSpan is how long a challenger can be taken to watch their challenge.
	attentionSpan = 15 * time.Second
	// pingRetry follows a failure that may pass.
	pingRetry = 5 * time.Second
)

// Called lists the members who are to be pinged.
func (m *Match) Called() (members []ids.Member) {
	for _, player := range m.Players {
		if player.Called {
			members = append(members, player.Member)
		}
	}
	return members
}

// call has some seats pinged anew.
func (m *Match) call(seats ...games.Seat) {
	for _, seat := range seats {
		if member := m.Member(seat); slices.Contains(m.Members(), member) && !member.Forgotten() {
			m.Players[seat].Called = true
			m.wantPing()
		}
	}
}

// callIfSlow calls, on a slow clock, whoever is to move after another seat has acted.
func (m *Match) callIfSlow(acted games.Seat) {
	next := acted.Other()
	if m.Rules.Clock >= SlowClock && m.Rules.Level == "" && !m.Players[next].Called && slices.Contains(m.ToMove(), next) {
		m.call(next)
	}
}

// answerCall notes that a seat needs calling no more. The ping stays while another does.
func (m *Match) answerCall(seat games.Seat) {
	wasCalled := m.Players[seat].Called
	m.Players[seat].Called = false
	if wasCalled && len(m.Called()) == 0 {
		m.wantPing()
	}
}

func (m *Match) wantPing() {
	m.Ping.Serial++
	m.Ping.DueAt = now()
}

// ping replaces a match's ping, or removes it, and records how that went.
func (m *Manager) ping(ctx context.Context, match *Match) error {
	limited, cancel := context.WithTimeout(ctx, paintTimeout)
	defer cancel()
	sent, failure := m.painter.Ping(limited, match)
	m.logPaintFailure(ctx, match.ID, failure)
	_, err := m.edit(ctx, match.ID, func(latest *Match) error {
		latest.Ping.Message, latest.Ping.Token, latest.Ping.TokenExpiry = sent.Message, sent.Token, sent.TokenExpiry
		switch {
		case latest.Ping.Serial != match.Ping.Serial: // It is due again already.
		case failure == nil || isFinal(failure):
			latest.Ping.DueAt = time.Time{}
		default:
			told, _ := errors.AsType[WaitError](failure)
			latest.Ping.DueAt = now().Add(max(pingRetry, told.After))
			if latest.onTheClock() && len(latest.Called()) > 0 {
				latest.Deadline = latest.Ping.DueAt.Add(latest.Rules.Clock)
			}
		}
		return nil
	})
	return err
}
