package tournament

import (
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// MatchOfRun is the private run with a serial. Its id comes from that, so there is one attempt.
func (r *Record) MatchOfRun(serial int) match.Record {
	run, rules := r.Night.Runs[serial-1], r.Rules
	rules.Mode, rules.Seed, rules.Clock = r.Night.Mode, r.Night.Seed, 0
	return match.Record{
		ID: r.matchID(serial), Guild: r.Guild, Channel: r.Channel, Rules: rules,
		Fixture: match.Fixture{Tournament: r.ID, Serial: serial, Round: run.Round},
		Players: []match.Player{{Member: ids.Member(run.Player)}},
	}
}

func (r *Record) runAt(m *match.Record) *Run { return &r.Night.Runs[m.Fixture.Serial-1] }

// phaseForRun is [match.Playing] for a run that may go on, even if its player has paused it.
func (r *Record) phaseForRun(m *match.Record) match.Phase {
	switch {
	case r.runAt(m).Over || r.Over():
		return match.Finished
	case r.Phase == Paused:
		return match.Held
	default:
		return match.Playing
	}
}

// imposeOnRun counts a run that it cuts short with the score that it has reached.
func (r *Record) imposeOnRun(m *match.Match, now time.Time) {
	switch phase := r.phaseForRun(&m.Record); {
	case phase == match.Playing:
		m.Ready(now)
	case phase == match.Held:
		m.Hold()
	case r.Phase == Cancelled || r.isOut(r.runAt(&m.Record).Player) || len(m.Turns) == 0:
		m.Finish(match.CalledOff, "", now)
	default:
		m.Finish(match.OutOfTime, "", now)
	}
	if m.Phase == match.Finished {
		r.HearRun(m)
	}
}

// HearRun takes the score of a run that has ended.
func (r *Record) HearRun(m *match.Match) {
	run := r.runAt(&m.Record)
	run.Over, run.Score = true, m.State.Outcome().Score
}
