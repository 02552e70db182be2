package tournament

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

const (
	// idleLife is how long a lobby or a pause lasts before the tournament is cancelled.
	idleLife = 24 * time.Hour
	// presenceLasts is how long after joining, or after a match in which they moved,
	// a player is taken to be waiting for their board.
	presenceLasts = 15 * time.Minute
)

// Record is all that is stored about a tournament in a chat.
type Record struct {
	ID        ids.Tournament
	Guild     ids.Guild
	Channel   ids.Channel
	CreatedAt time.Time
	// Rules are those of its matches.
	Rules match.Rules
	Host  ids.Member
	// Tournament has the entrants, pairings and results.
	Tournament

	Screen display.Screen
	DueAt  time.Time
	// ExpiresAt is when a lobby or a pause lapses. It is zero at other times.
	ExpiresAt time.Time
	// PodiumMessage is empty until the podium has been posted.
	PodiumMessage ids.Message
	// OrderToken can follow up the host's last order.
	OrderToken display.Token
}

// Lapsed is true of a tournament whose lobby or pause has run out of time.
func (r *Record) Lapsed(now time.Time) bool { return clock.Reached(r.ExpiresAt, now) }

// Tidy does what needs no one's order: it cancels what has lapsed, ends a league on its date, and takes out who was erased.
func (r *Record) Tidy(now time.Time) {
	if r.setExpiry(now); r.Lapsed(now) {
		_ = r.Cancel() // It is refused if that is done already.
	}
	if r.EndIsDue(now) {
		r.League.Ended = true
	}
	for _, id := range r.ErasedEntrants() {
		_ = r.Leave(id) // It is refused if the tournament is over.
	}
}

// Entrants lists everyone who has entered, whether or not they are still in.
func (r *Record) Entrants() []ids.Member {
	members := make([]ids.Member, len(r.Players))
	for i, player := range r.Players {
		members[i] = ids.Member(player.ID)
	}
	return members
}

// ErasedEntrants lists the players who have used /forget-me and are still in.
func (r *Record) ErasedEntrants() (erased []string) {
	for _, player := range r.Players {
		if !player.Out && ids.Member(player.ID).Forgotten() {
			erased = append(erased, player.ID)
		}
	}
	return erased
}

// ChangeGame sets the options of a lobby's game.
func (r *Record) ChangeGame(game games.Game) error {
	if r.Phase != Lobby {
		return locale.Refuse("refusal.board-is-fixed")
	}
	return r.Rules.SetGame(game)
}

// Schedule sets when the tournament next comes due. While it is running, that is within a given time.
func (r *Record) Schedule(within time.Duration, now time.Time) {
	r.setExpiry(now)
	switch {
	case r.leagueIsUnderWay():
		r.scheduleLeague(now.Add(within))
	case r.Phase == Running:
		r.DueAt = clock.Earliest(r.Screen.RepaintAt, r.Night.Deadline, now.Add(within))
	case r.Over():
		r.DueAt = r.Screen.RepaintAt
	case r.Phase == Lobby:
		r.DueAt = clock.Earliest(r.Screen.RepaintAt, r.ExpiresAt, r.Timer.Next())
	default:
		r.DueAt = clock.Earliest(r.Screen.RepaintAt, r.ExpiresAt)
	}
}

// setExpiry starts the time of a lobby or a pause, and clears it when that ends early.
func (r *Record) setExpiry(now time.Time) {
	switch {
	case r.Phase == Cancelled && r.Lapsed(now):
	case r.Phase == Lobby && r.IsLeague():
		r.ExpiresAt = r.League.EndsAt
	case r.Phase == Lobby && !r.Timer.At.IsZero():
		r.ExpiresAt = r.Timer.At.Add(idleLife)
	case r.Phase == Lobby:
		r.ExpiresAt = r.CreatedAt.Add(idleLife)
	case r.Phase != Paused || r.IsLeague():
		r.ExpiresAt = time.Time{}
	case r.ExpiresAt.IsZero():
		r.ExpiresAt = now.Add(idleLife)
	}
}

// Display implements [display.Subject].
func (r *Record) Display() *display.Screen { return &r.Screen }

// PaintFailed implements [display.Subject].
func (r *Record) PaintFailed(failure error, tried display.Screen, now time.Time) {
	switch {
	case errors.Is(failure, display.ErrWithheld):
		_ = r.Cancel()
		r.Screen = display.Screen{} // Its token would paint over the note that was sent instead.
	case !errors.Is(failure, display.ErrGone):
		if r.Screen.Wanted == tried.Wanted { // A newer change has its own time.
			r.Screen.Retry(failure, now)
		}
	case !r.Screen.Repost(now): // The channel itself is gone.
		_ = r.Cancel()
		r.Screen.RepaintAt = time.Time{}
	}
}
