package tournament

import (
	"time"

	"github.com/clubcade/clubcade/internal/clock"
)

const (
	// reminderLead is how long before the start the entrants are pinged.
	reminderLead = 5 * time.Minute
	// latestStart is how long entrants can be taken to wait. Starting after that would only forfeit their games.
	latestStart = 10 * time.Minute
)

// Timer starts a lobby at a given time.
type Timer struct {
	// At has the offset of Zone, the club's zone in which it was typed.
	At   time.Time `json:"at"`
	Zone string    `json:"zone"`
	// Last is the last cue that was followed.
	Last Cue `json:"last,omitempty"`
}

// A Cue is what a lobby's timer calls for.
type Cue string

// The cues. After TooFew or TooLate the lobby waits for its host, like one with no timer.
const (
	NoCue   Cue = ""
	Remind  Cue = "remind"
	Begin   Cue = "begin"
	TooFew  Cue = "too-few"
	TooLate Cue = "too-late"
)

// Next is when the timer next has a cue, or zero if it has no more.
func (t Timer) Next() time.Time {
	switch {
	case t.Last == NoCue && !t.At.IsZero():
		return t.At.Add(-reminderLead)
	case t.Last == Remind:
		return t.At
	default:
		return time.Time{}
	}
}

// Cue is what the timer calls for now.
func (r *Record) Cue(now time.Time) Cue {
	switch {
	case r.Phase != Lobby || r.Lapsed(now) || !clock.Reached(r.Timer.Next(), now):
		return NoCue
	case now.Before(r.Timer.At):
		return Remind
	case now.Sub(r.Timer.At) > latestStart && !r.IsLeague(): // A league's start calls no one to a board.
		return TooLate
	case len(r.Players) < 2:
		return TooFew
	default:
		return Begin
	}
}

// Follow does what a cue calls for, unless that has changed since it was given.
func (r *Record) Follow(cue Cue, rating func(id string) float64, now time.Time) error {
	if cue != r.Cue(now) {
		return nil
	}
	if r.Timer.Last = cue; cue == Begin {
		return r.Start(rating)
	}
	return nil
}
