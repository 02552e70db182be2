package match

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
)

// Join takes a seat in a lobby, or accepts a challenge. The game starts once it is full.
func Join(m *Match, click Click, now time.Time) error {
	if err := m.stillLobby(); err != nil {
		return err
	}
	switch seat, seated := m.SeatOf(click.Member); {
	case m.Rules.ForGroup():
		return m.joinGroup(click, now)
	case seated && m.Players[seat].Invited:
		m.Players[seat].Invited = false
	case seated:
		return errOwnChallenge
	case len(m.Players) == m.Definition.Seats.Max:
		return errNotChallenged
	default:
		m.Players = append(m.Players, Player{Member: click.Member})
	}
	return m.begin(click, now)
}

// begin starts the game, on the click of one of its players.
func (m *Match) begin(click Click, now time.Time) error {
	if m.Rules.ForGroup() {
		m.Players = slices.DeleteFunc(m.Players, func(player Player) bool { return player.Invited })
		if err := m.Rules.resize(m.Definition, len(m.Players)); err != nil {
			return err
		}
		if err := m.replay(); err != nil {
			return err
		}
	}
	by, _ := m.SeatOf(click.Member)
	m.Players[by].Click = click.ID
	m.enter(Playing, now)
	if m.Live() {
		m.countDown(now)
	}
	if err := m.playForOthers(now); err != nil || m.Phase == Finished {
		return err
	}
	m.callIfSlow(by, now)
	// One who is called is not called again, and in a slow group their turn may be days away.
	slowGroup := m.Rules.ForGroup() && m.Rules.Clock >= SlowClock
	if !slowGroup && now.Sub(m.CreatedAt) >= attentionSpan {
		m.call(m.seatsWhere(func(seat games.Seat) bool { return seat != by }), now)
	}
	return nil
}

// Leave gives up a seat in a lobby, or declines or withdraws a challenge.
func Leave(m *Match, click Click, now time.Time) error {
	if err := m.stillLobby(); err != nil {
		return err
	}
	switch seat, seated := m.SeatOf(click.Member); {
	case m.Rules.ForGroup():
		return m.leaveGroup(click.Member, now)
	case !seated && len(m.Players) == 1:
		return errOpenChallenge
	case !seated:
		return errNotChallenged
	case seat == m.Opener:
		m.Finish(Withdrawn, "", now)
	default:
		m.Finish(Declined, "", now)
	}
	return nil
}

func (m *Match) stillLobby() error {
	switch {
	case m.Phase == Lobby:
		return nil
	case m.Phase == Finished:
		return ErrOver
	case m.Rules.ForGroup():
		return errStarted
	default:
		return errAccepted
	}
}
