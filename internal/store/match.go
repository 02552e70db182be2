package store

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

// Ids, each in Discord's decimal form.
type (
	// MatchID is the id of the interaction that made the match.
	MatchID string
	// MemberID is a Discord user.
	MemberID string
	// ChannelID is a channel, thread or direct message.
	ChannelID string
	// GuildID is a server. It is empty in a direct message.
	GuildID string
)

// Match is one challenge and the game, or series of games, that follows it.
type Match struct {
	ID        MatchID
	Guild     GuildID
	Channel   ChannelID
	CreatedAt time.Time
	Rules     Rules
	Fixture   Fixture
	// Challenger is the seat of the member who asked for the match.
	Challenger games.Seat

	// Version goes up with every write. Saving compares and swaps on it.
	Version int64
	Phase   Phase
	Ending  Ending
	Winner  MemberID
	Verdict Verdict
	Players [2]Player
	Turns   []games.Turn
	// Draft is a move not yet played: the parts picked from menus so far, or
	// the press that a live run's next beat will play.
	Draft string
	// PressedAt is the time of a live run's last press.
	PressedAt time.Time
	// Deadline is when the challenge expires, the turn's clock runs out or the next beat falls.
	Deadline time.Time
	// Checked is true once the board has been looked for, as this turn's clock ran out.
	Checked bool
	Screen  Screen

	// seated is who the seats table holds for this match.
	seated [2]MemberID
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
)

// Player is the member in a seat, and what is known of their last click.
type Player struct {
	// Member is empty while a challenge is open to anyone.
	Member MemberID
	// Click is the id of their last interaction that changed the match.
	Click string
	// Frame is a fingerprint of the message on which they made it.
	Frame uint32
	// Round is the round of the series in which they made it.
	Round int
	// Expected is true if they are known to be waiting for this match, so that
	// losing it without a move counts against their rating.
	Expected bool
}

// Screen tracks the message that shows a match.
type Screen struct {
	Message string
	// Reposts counts the messages that were deleted before this one.
	Reposts int
	// Token is the newest interaction token that can edit the message.
	Token       string
	TokenExpiry time.Time
	Access      Access
	// Wanted goes up with every change that should be seen, and Shown follows it.
	Wanted, Shown int64
	// ChangedAt is when the message last went out of date.
	ChangedAt, ShownAt time.Time
	// RepaintAt is zero if the message is up to date or out of reach.
	RepaintAt time.Time
	// Failures counts the paints that have failed in a row.
	Failures int
}

// Access is what the bot may do in a channel without an interaction's help.
type Access struct {
	Edit, Attach bool
}

// DueAt is when the match next needs the ticker, or zero if it never does.
func (m *Match) DueAt() time.Time {
	if repaint := m.Screen.RepaintAt; !repaint.IsZero() && (m.Deadline.IsZero() || repaint.Before(m.Deadline)) {
		return repaint
	}
	return m.Deadline
}

// Members lists the people in the match, which leaves out the computer.
func (m *Match) Members() []MemberID {
	if opponent := m.Players[m.Challenger.Other()].Member; opponent == "" || m.Rules.Level != "" {
		return []MemberID{m.Players[m.Challenger].Member}
	}
	return []MemberID{m.Players[games.First].Member, m.Players[games.Second].Member}
}

// room is where the match's seats are kept.
func (m *Match) room() ChannelID {
	if m.Fixture.Tournament != "" {
		return m.Channel.TournamentRoom()
	}
	return m.Channel
}

// tiedUp lists who may start nothing else in the channel. A challenge does not
// tie up its target, and nothing ties up the computer.
func (m *Match) tiedUp() (members [2]MemberID) {
	if m.Phase == Finished {
		return members
	}
	members[m.Challenger] = m.Players[m.Challenger].Member
	if other := m.Challenger.Other(); m.Phase != Invited && m.Rules.Level == "" {
		members[other] = m.Players[other].Member
	}
	return members
}
