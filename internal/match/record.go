package match

import (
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
	// Deadline is when the lobby expires, the turn's clock runs out or the next beat is overdue.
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

// DueAt is when the match next needs the scheduler, or zero if it never does.
func (r *Record) DueAt() time.Time {
	return clock.Earliest(r.Deadline, r.Screen.RepaintAt, r.Ping.DueAt)
}
