package store

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// Match is one challenge and the game, or series of games, that follows it.
type Match struct {
	ID        ids.Match
	Guild     ids.Guild
	Channel   ids.Channel
	CreatedAt time.Time
	Rules     Rules
	Fixture   Fixture
	// Challenger is the seat of the member who asked for the match.
	Challenger games.Seat
	// ClosesAt is set for a daily run, which cannot go on after its day.
	ClosesAt time.Time

	// Version goes up with every write. Saving compares and swaps on it.
	Version int64
	Phase   Phase
	Ending  Ending
	Winner  ids.Member
	Verdict Verdict
	Players [2]Player
	Turns   []games.Turn
	// Draft is a move not yet played: the parts picked from menus so far, or
	// the press that a live run's next beat will play.
	Draft string
	// PressedAt is the time of a live run's last press.
	PressedAt time.Time
	// Pauses counts the times that a live run's player has stopped it.
	Pauses int
	// Deadline is when the challenge expires, the turn's clock runs out or the next beat falls.
	Deadline time.Time
	// Checked is true once the board has been looked for, as this turn's clock ran out.
	Checked bool
	Screen  Screen
	Ping    Ping

	// seated is who the seats table holds for this match.
	seated [2]ids.Member
}

// Rules are fixed when a match is made.
type Rules struct {
	Kind     string
	Revision int
	// Options is the game as JSON.
	Options string
	BestOf  int
	Seed    uint64
	// Clock is the time allowed for each turn.
	Clock time.Duration
	Mode  Mode
	Style Style
	// Level is set if the challenger's opponent is the computer.
	Level string
	// Daily is the day, such as "2026-03-01", if this run is a member's counted daily.
	Daily string
}

// Verdict is what a finished match meant to the club. A match stores it as JSON,
// so its fields must keep their names.
type Verdict struct {
	Rated bool
	// Before and After are the ratings by seat, if the match was rated.
	Before, After [2]int
	Provisional   [2]bool
	// Unrated is why a duel was not rated, as a clause that can follow "Unrated: ".
	Unrated      string
	PersonalBest bool
}

// Mode is how a real-time game moves. It is empty for a duel.
type Mode string

// The modes of a real-time game.
const (
	Live Mode = "live"
	Step Mode = "step"
)

// Style is how a match is drawn. The empty style is whichever fits a phone.
type Style string

// The styles that can be chosen.
const (
	Emoji Style = "emoji"
	ASCII Style = "ascii"
	Words Style = "text"
)

// Phase is how far a match has come.
type Phase string

// The phases of a match.
const (
	Invited Phase = "invited"
	Playing Phase = "playing"
	Paused  Phase = "paused"
	// Held is a match of a paused tournament, in which no one may move.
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

// Player is the member in a seat, and what is known of their last click.
type Player struct {
	// Member is empty while a challenge is open to anyone.
	Member ids.Member
	// Click is the id of their last interaction that changed the match.
	Click string
	// Frame is a fingerprint of the message on which they made it.
	Frame uint32
	// Round is the round of the series in which they made it.
	Round int
	// Expected is true if they are known to be waiting for this match, so that
	// losing it without a move counts against their rating.
	Expected bool
	// Called is true from when they are to be pinged until they have come.
	Called bool
}

// DueAt is when the match next needs the ticker, or zero if it never does.
func (m *Match) DueAt() (first time.Time) {
	for _, due := range [...]time.Time{m.Deadline, m.Screen.RepaintAt, m.Ping.DueAt} {
		if !due.IsZero() && (first.IsZero() || due.Before(first)) {
			first = due
		}
	}
	return first
}

// HasMoved reports whether a seat has made any move.
func (m *Match) HasMoved(seat games.Seat) bool {
	return slices.ContainsFunc(m.Turns, func(turn games.Turn) bool { return turn.Seat == seat })
}

// NeverPosted is true until the match's message is known to have reached Discord.
func (m *Match) NeverPosted() bool { return m.Screen.Message == "" && m.Screen.Shown == 0 }

// Members lists the people in the match, which leaves out the computer.
func (m *Match) Members() []ids.Member {
	if opponent := m.Players[m.Challenger.Other()].Member; opponent == "" || m.Rules.Level != "" {
		return []ids.Member{m.Players[m.Challenger].Member}
	}
	return []ids.Member{m.Players[games.First].Member, m.Players[games.Second].Member}
}

// room is where the match's seats are kept.
func (m *Match) room() ids.Channel {
	if m.Fixture.Tournament != "" {
		return TournamentRoom(m.Channel)
	}
	return m.Channel
}

// tiedUp lists who may start nothing else in the channel. A challenge does not
// tie up its target, and nothing ties up the computer.
func (m *Match) tiedUp() (members [2]ids.Member) {
	if m.Phase == Finished {
		return members
	}
	members[m.Challenger] = m.Players[m.Challenger].Member
	if other := m.Challenger.Other(); m.Phase != Invited && m.Rules.Level == "" {
		members[other] = m.Players[other].Member
	}
	return members
}
