package match

import (
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// Player is the member in a seat.
type Player struct {
	Member ids.Member
	// Invited is true of a seat that is kept for a member who has yet to accept.
	Invited bool
	// Out is true of a player who has resigned or run out of time.
	Out bool
	// Expected is true if they are known to be waiting for this match, so that
	// losing it without a move counts against their rating.
	Expected bool
	// Called is true from when they are to be pinged until they have come.
	Called bool
	// Click is their last click that changed the match. Frame is a fingerprint of
	// the message on which they made it, and Round is the round in which they did.
	Click ids.Interaction
	Frame uint32
	Round int
	// Intent is the press that a live match's next beat will play for them.
	Intent games.Move
}

// Member returns who has a seat, if anyone.
func (r *Record) Member(seat games.Seat) ids.Member {
	if seat < 0 || int(seat) >= len(r.Players) {
		return ""
	}
	return r.Players[seat].Member
}

// SeatOf finds a member's seat.
func (r *Record) SeatOf(member ids.Member) (games.Seat, bool) {
	seat := slices.IndexFunc(r.Players, func(player Player) bool { return player.Member == member })
	return games.Seat(seat), seat >= 0
}

// Seats lists the seats that are taken or kept.
func (r *Record) Seats() []games.Seat { return r.seatsWhere(func(games.Seat) bool { return true }) }

func (r *Record) seatsWhere(keep func(games.Seat) bool) (seats []games.Seat) {
	for seat := range games.Seat(len(r.Players)) {
		if keep(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// IsComputer reports whether the computer has a seat.
func (r *Record) IsComputer(seat games.Seat) bool {
	return r.Rules.Level != "" && seat != r.Opener || r.Member(seat).ComputerNumber() > 0
}

// Members lists the people in the match, which leaves out the computer.
func (r *Record) Members() []ids.Member { return r.membersWhere(func(Player) bool { return true }) }

// TiedUp lists who may start nothing else in the channel.
func (r *Record) TiedUp() []ids.Member {
	return r.membersWhere(func(player Player) bool { return r.Phase != Finished && !player.Invited && !player.Out })
}

func (r *Record) membersWhere(keep func(Player) bool) (members []ids.Member) {
	for seat, player := range r.Players {
		if !r.IsComputer(games.Seat(seat)) && keep(player) {
			members = append(members, player.Member)
		}
	}
	return members
}

// HasMoved reports whether a seat has made any move.
func (r *Record) HasMoved(seat games.Seat) bool {
	return slices.ContainsFunc(r.Turns, func(turn games.Turn) bool { return turn.Seat == seat })
}
