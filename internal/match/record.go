package match

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

// Record is all that is stored about a match. With the rules of its game, that is enough to replay it.
type Record struct {
	ID        ids.Match
	Guild     ids.Guild
	Channel   ids.Channel
	CreatedAt time.Time
	Rules     Rules
	Fixture   Fixture
	// Opener is the seat of the member who asked for the match.
	Opener games.Seat
	// ClosesAt is set for a daily run, which cannot go on after its day.
	ClosesAt time.Time

	Phase   Phase
	Ending  Ending
	Winner  ids.Member
	Verdict Verdict
	// Players are by seat. In a lobby the list is still growing.
	Players []Player
	Turns   []games.Turn
	// Draft is a move not yet played: the parts chosen so far.
	Draft string
	// SoloLanguage is the one in which the player of a solo game last clicked.
	SoloLanguage phrase.Language
	// PressedAt is the time of the last press in a live match.
	PressedAt time.Time
	// Pauses counts the times that a live run's player has stopped it.
	Pauses int
	// Deadline is when the lobby expires, the turn's clock runs out or the next beat falls.
	Deadline time.Time
	// Checked is true once the board has been looked for, as this turn's clock ran out.
	Checked bool
	Screen  display.Screen
	Thread  Thread
	Ping    Ping

	// Version and Seated belong to the store. Saving compares and swaps on the
	// version, and Seated is who was tied up when the record was last read or saved.
	Version int64
	Seated  []ids.Member
}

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

// Fixture labels a match that a tournament has arranged. It is zero for a casual match.
type Fixture struct {
	Tournament   ids.Tournament
	Serial       int
	Round, Table int
	TieBreak     bool
}

// Phase is how far a match has come.
type Phase string

// The phases of a match.
const (
	// Lobby is a match that waits for its players. A challenge is a lobby for two.
	Lobby   Phase = "invited"
	Playing Phase = "playing"
	// Countdown is a live group whose world is about to move.
	Countdown Phase = "countdown"
	// Paused is a match whose clock is stopped until its next move.
	Paused Phase = "paused"
	// Held is a match in which no one may move, because its tournament is paused.
	Held     Phase = "held"
	Finished Phase = "finished"
)

// Ending is why a match finished.
type Ending string

// The ways in which a match can end.
const (
	PlayedOut Ending = "played-out"
	Resigned  Ending = "resigned"
	OutOfTime Ending = "out-of-time"
	Declined  Ending = "declined"
	Withdrawn Ending = "withdrawn"
	Expired   Ending = "expired"
	Abandoned Ending = "abandoned"
	CalledOff Ending = "called-off"
	// Unplayable is the end of a match whose rules this program does not have.
	Unplayable Ending = "unplayable"
)

// InLeague is true of a league's match, which has a table and no round.
func (f Fixture) InLeague() bool { return f.Round == 0 && f.Table > 0 }

// Arranged is true of a match that the bot posts by itself, and not in answer to a member.
func (r *Record) Arranged() bool { return r.Fixture.Tournament != "" }

// Solo is true of a game for one.
func (r *Record) Solo() bool { return r.Rules.Mode != "" }

// Language is that of the match's own message.
func (r *Record) Language() phrase.Language {
	if r.Solo() {
		return r.SoloLanguage
	}
	return r.Rules.Language
}

// Began is false of a lobby, and of a match that ended as one.
func (r *Record) Began() bool {
	return r.Phase != Lobby && r.Ending != Declined && r.Ending != Withdrawn && r.Ending != Expired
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

// DueAt is when the match next needs the scheduler, or zero if it never does.
func (r *Record) DueAt() time.Time {
	return clock.Earliest(r.Deadline, r.Screen.RepaintAt, r.Ping.DueAt)
}
