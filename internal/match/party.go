package match

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// A group's lobby has its host in the first seat, and the computer in the last ones.

// Invited lists the members whose seats are kept for them.
func (r *Record) Invited() []ids.Member {
	return r.membersWhere(func(player Player) bool { return player.Invited })
}

// Present counts the players who have taken their seats.
func (r *Record) Present() int { return len(r.Players) - len(r.Invited()) }

// joinGroup starts the game once it is full, or the last of those who played before is back.
func (m *Match) joinGroup(click Click, now time.Time) error {
	seat, seated := m.SeatOf(click.Member)
	switch {
	case seated && !m.Players[seat].Invited:
		return errJoined
	case seated:
		m.Players[seat].Invited = false
	default:
		m.makeRoom()
		seat = games.Seat(len(m.Members()))
		m.Players = slices.Insert(m.Players, int(seat), Player{Member: click.Member})
	}
	if m.Present() == m.Definition.Seats.Max || seated && m.Present() == len(m.Players) && m.Present() >= m.Definition.Seats.Min {
		return m.begin(click, now)
	}
	return nil
}

// makeRoom gives up a kept seat, if there is no other. Those who are here come first.
func (m *Match) makeRoom() {
	if len(m.Players) == m.Definition.Seats.Max {
		kept := slices.IndexFunc(m.Players, func(player Player) bool { return player.Invited })
		m.Players = slices.Delete(m.Players, kept, kept+1)
	}
}

// leaveGroup hands a lobby whose host has gone to whoever has waited longest.
func (m *Match) leaveGroup(member ids.Member, now time.Time) error {
	seat, seated := m.SeatOf(member)
	switch {
	case !seated:
		return errNotJoined
	case slices.Equal(m.TiedUp(), []ids.Member{member}):
		m.Finish(Withdrawn, "", now)
	default:
		m.Players = slices.Delete(m.Players, int(seat), int(seat)+1)
		host, _ := m.SeatOf(m.TiedUp()[0])
		m.Players[games.First], m.Players[host] = m.Players[host], m.Players[games.First]
	}
	return nil
}

// AddComputer is the host's word that the computer is to fill one more seat.
func AddComputer(m *Match, click Click, now time.Time) error {
	if err := m.askHost(click); err != nil {
		return err
	}
	if !click.ID.After(m.Players[m.Opener].Click) {
		return ErrRepeated
	}
	m.makeRoom()
	m.Players[m.Opener].Click = click.ID
	m.Players = append(m.Players, Player{Member: ids.Computer(len(m.Players) - len(m.Members()) + 1)})
	if m.Present() == m.Definition.Seats.Max {
		return m.begin(click, now)
	}
	return nil
}

// Start is the host's word that a lobby has players enough.
func Start(m *Match, click Click, now time.Time) error {
	if err := m.askHost(click); err != nil {
		return err
	}
	if m.Present() < m.Definition.Seats.Min {
		return locale.Refuse("refusal.too-few-players", phrase.Number("count", m.Definition.Seats.Min))
	}
	return m.begin(click, now)
}

// askHost refuses a click that is not the host's, on a group's lobby.
func (m *Match) askHost(click Click) error {
	switch err := m.stillLobby(); {
	case err != nil:
		return err
	case !m.Rules.ForGroup():
		return errNoSuchControl
	case click.Member != m.Member(m.Opener):
		return errNotOpener
	default:
		return nil
	}
}

// regroup lists the seats to keep when a member wants to play again: the
// computer's, and one for each other member who stayed to the end.
func (m *Match) regroup(host ids.Member) (others []Player) {
	for seat, player := range m.Players {
		if player.Member != host && !player.Out && !player.Member.Forgotten() {
			others = append(others, Player{Member: player.Member, Invited: !m.IsComputer(games.Seat(seat))})
		}
	}
	return others
}
