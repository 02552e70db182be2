package tournament

import (
	"fmt"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// MatchID comes from the table, so that its match is made once.
func (r *Record) MatchID(table Table) ids.Match { return r.matchID(table.Serial) }

func (r *Record) matchID(serial int) ids.Match { return ids.Match(fmt.Sprintf("%s-%d", r.ID, serial)) }

// MatchAt is the match that a pending table needs, under some rules.
func (r *Record) MatchAt(table Table, rules match.Rules, now time.Time) match.Record {
	seat := func(id string) match.Player {
		return match.Player{Member: ids.Member(id), Expected: now.Before(r.Player(id).SeenAt.Add(presenceLasts))}
	}
	if r.IsLeague() {
		table.Round = 0 // See [match.Fixture.InLeague].
	}
	return match.Record{
		ID: r.MatchID(table), Guild: r.Guild, Channel: r.Channel, Rules: rules,
		Fixture: match.Fixture{Tournament: r.ID, Serial: table.Serial, Round: table.Round, Table: table.Number, TieBreak: table.TieBreak},
		Players: []match.Player{seat(table.First), seat(table.Second)},
		Screen:  display.Screen{Access: r.Screen.Access},
		Thread:  match.Thread{Pending: r.Threaded},
	}
}

// PhaseFor is the phase that one of the tournament's matches should be in, with its table if it still has one.
func (r *Record) PhaseFor(m *match.Record) (match.Phase, Table) {
	if r.IsNight() {
		return r.phaseForRun(m), Table{}
	}
	at := slices.IndexFunc(r.Tables, func(table Table) bool { return table.Serial == m.Fixture.Serial })
	if at < 0 {
		return match.Finished, Table{}
	}
	switch table := r.Tables[at]; {
	case table.Result != Pending || r.Phase == Cancelled:
		return match.Finished, table
	case r.Phase == Paused && !r.Blocked && !r.IsLeague(): // A league may resume when its players are long gone.
		return match.Held, table
	default:
		return match.Playing, table
	}
}

// Agrees reports whether a match is in the phase that it should be in. A run may
// be paused by its player, and a league's match by the channel's other tournament.
func (r *Record) Agrees(m *match.Record) bool {
	phase, _ := r.PhaseFor(m)
	return phase == m.Phase || (r.IsNight() || r.IsLeague()) && phase == match.Playing && m.Phase == match.Paused
}

// Impose puts a match in the phase that it should be in.
func (r *Record) Impose(m *match.Match, now time.Time) {
	switch phase, table := r.PhaseFor(&m.Record); {
	case r.IsNight():
		r.imposeOnRun(m, now)
	case phase == match.Playing:
		m.RestartClock(now)
	case phase == match.Held:
		m.Hold()
	case len(m.Turns) > 0 && table.Winner() != "" && r.Player(table.Opponent(table.Winner())).Exit == Left:
		m.Finish(match.Resigned, ids.Member(table.Winner()), now) // To leave after a move is to resign.
	default:
		m.Finish(match.CalledOff, ids.Member(table.Winner()), now)
	}
}

// Hear takes the result of a match that ended at the board.
func (r *Record) Hear(m *match.Record, now time.Time) {
	if m.Ending == match.Abandoned { // Its board could not be shown.
		r.Block(m.Fixture.Serial)
		return
	}
	result := NeitherWon
	switch {
	case m.Winner == m.Member(games.First):
		result = FirstWon
	case m.Winner == m.Member(games.Second):
		result = SecondWon
	case m.Ending == match.PlayedOut:
		result = Drawn
	}
	var noShows []string
	for seat, player := range m.Players {
		switch {
		case m.HasMoved(games.Seat(seat)):
			r.See(string(player.Member), now)
		case m.Ending == match.OutOfTime && player.Member != m.Winner:
			noShows = append(noShows, string(player.Member))
		}
	}
	r.Report(m.Fixture.Serial, result, noShows...)
}
