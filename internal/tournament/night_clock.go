package tournament

import (
	"cmp"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/match"
)

// As with a turn, a round's time counts only while its players had been called
// and the bot could take their presses.

const (
	// ShortestRound leaves time to see the call and press Play.
	ShortestRound = 30 * time.Second
	// latestOnTime is how late the bot can come to a deadline without having been stopped or asleep.
	latestOnTime = 5 * time.Second
)

// OwesCall is true of an arcade night whose players have yet to be told that they can play.
func (t *Tournament) OwesCall() bool {
	return t.IsNight() && t.Phase == Running && t.Night.Deadline.IsZero()
}

// Called starts the round's time, unless another call has become due meanwhile.
func (r *Record) Called(call int, now time.Time) {
	if r.OwesCall() && call == r.Night.Calls {
		r.Night.Deadline = now.Add(r.TimeToPlay())
	}
}

// TimeToPlay is how long the latest call gives.
func (r *Record) TimeToPlay() time.Duration { return cmp.Or(r.Night.ExtraTime, r.Rules.Clock) }

// CallRefused pauses an arcade night whose call Discord will not show.
func (t *Tournament) CallRefused() {
	if t.OwesCall() {
		t.Phase, t.Blocked = Paused, true
	}
}

// TimeIsUp is true once a round of an arcade night has reached its deadline.
func (t *Tournament) TimeIsUp(now time.Time) bool {
	return t.Phase == Running && clock.Reached(t.Night.Deadline, now)
}

// JudgeTime closes a round whose time is up, if that is fair. If not, those who
// have yet to finish are called again, and have a whole round from the end of the trouble.
func (r *Record) JudgeTime(up match.Uptime, now time.Time) {
	switch fair := up.FaultlessSince.Add(r.Rules.Clock); {
	case !r.TimeIsUp(up.CheckedAt):
	case now.Before(fair):
		r.Night.call(max(fair.Sub(now).Round(time.Second)+time.Second, ShortestRound))
	case !up.CaughtUp || up.CheckedAt.Sub(r.Night.Deadline) > latestOnTime:
		r.Night.call(0)
	default:
		r.closeRound()
	}
}
