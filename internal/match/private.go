package match

import (
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/display"
)

// A private run is shown to its player alone, so that others who have the same
// seed learn nothing from it. Only a token can edit such a message, and its player
// can dismiss it. So the run never ends for want of its message: it waits for [Reopen].

// Private is true of a run that only its player may see: an arcade night's or a daily.
// A daily from the first release has no ClosesAt, and stays in its public message.
func (r *Record) Private() bool { return r.Solo() && (r.Arranged() || !r.ClosesAt.IsZero()) }

// unseenDaily is true of a daily run whose board is not known to have reached its player.
func (r *Record) unseenDaily() bool {
	return r.Rules.Daily != "" && r.Screen.NeverPosted() && len(r.Turns) == 0
}

// Reopen moves a private run to a new message, which the answer to the click is
// to show. The run waits there for its player's next press.
func Reopen(m *Match, click Click, now time.Time) error {
	switch _, seated := m.SeatOf(click.Member); {
	case !seated:
		return ErrNotYours
	case m.Phase == Finished:
		return ErrOver
	case m.Phase == Held:
		return errHeld
	case !click.ID.After(m.Players[games.First].Click):
		return ErrRepeated
	}
	m.Players[games.First].Click, m.SoloLanguage = click.ID, click.Language
	m.pauseToThink(now)
	m.Screen.Message, m.Screen.Token, m.Screen.Access = "", display.Token{}, click.Access
	m.Screen.Change(now)
	m.Screen.Claim(now)
	return nil
}

// Ready has a run wait for its player's press, as it does when it is new or has been held.
func (m *Match) Ready(now time.Time) {
	m.enter(Paused, now)
	m.Draft = ""
}

// loseMessage stops a private run whose message cannot be edited any more.
func (m *Match) loseMessage(now time.Time) {
	m.Screen.Token = display.Token{}
	m.StopClock(now)
}
