package session

import (
	"fmt"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Match is a stored match with its moves replayed.
type Match struct {
	*store.Match
	Kind  *arcade.Definition
	State games.SeriesState
	// Unplayable says why the match cannot be replayed. Kind and State then only hold its place.
	Unplayable error
}

func rebuild(stored *store.Match) (*Match, error) {
	rules := stored.Rules
	kind := builtin.Games().Find(rules.Kind)
	ok := kind != nil
	if !ok || kind.Revision != rules.Revision {
		return nil, fmt.Errorf("match %s: no rules for %s, revision %d", stored.ID, rules.Kind, rules.Revision)
	}
	game, err := kind.Decode([]byte(rules.Options))
	if err != nil {
		return nil, fmt.Errorf("match %s: %w", stored.ID, err)
	}
	series := games.Series{Game: game, BestOf: rules.BestOf, ReplayDraws: kind.ReplayDraws}
	state, err := games.Replay(series, rules.Seed, stored.Turns)
	if err != nil {
		return nil, fmt.Errorf("match %s: %w", stored.ID, err)
	}
	return &Match{Match: stored, Kind: kind, State: state.(games.SeriesState)}, nil
}

// View is how the current round looks.
func (m *Match) View() arcade.View { return m.Kind.View(m.State.Current().State) }

// Member returns who has a seat.
func (m *Match) Member(seat games.Seat) ids.Member { return m.Players[seat].Member }

// ToMove lists the seats that the match is waiting for.
func (m *Match) ToMove() []games.Seat {
	var seats []games.Seat
	for _, seat := range []games.Seat{games.First, games.Second} {
		if len(m.State.Moves(seat)) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// LastRound returns the last round in which anyone moved, and its turns with
// the seats that the round's own rules know.
func (m *Match) LastRound() (games.Round, []games.Turn) {
	state, _ := m.State.Series().Start(m.Rules.Seed) // All this has been replayed before.
	var turns []games.Turn
	round := state.(games.SeriesState).Current()
	for _, turn := range m.Turns {
		if current := state.(games.SeriesState).Current(); current.Number != round.Number {
			round, turns = current, nil
		}
		turns = append(turns, games.Turn{Seat: round.Side(turn.Seat), Move: turn.Move})
		round.State, _ = round.State.Play(round.Side(turn.Seat), turn.Move)
		state, _ = state.Play(turn.Seat, turn.Move)
	}
	return round, turns
}

// Solo is true for a run, and false for a duel.
func (m *Match) Solo() bool { return m.Kind.RealTime != nil }

// Began reports whether the challenge was accepted.
func (m *Match) Began() bool {
	switch m.Ending {
	case store.Declined, store.Withdrawn, store.Expired:
		return false
	default:
		return m.Phase != store.Invited
	}
}

func (m *Match) seatOf(member ids.Member) (games.Seat, bool) {
	for seat, player := range m.Players {
		if player.Member == member {
			return games.Seat(seat), true
		}
	}
	return 0, false
}

// outOfReach is true if the message is out of date and the ticker has given up on it.
func (m *Match) outOfReach() bool {
	return m.Screen.Wanted != m.Screen.Shown && m.Screen.RepaintAt.IsZero()
}

func (m *Match) play(seat games.Seat, move games.Move) error {
	next, err := m.State.Play(seat, move)
	if err != nil {
		return err
	}
	m.State = next.(games.SeriesState)
	m.Turns = append(m.Turns, games.Turn{Seat: seat, Move: move})
	m.Draft = ""
	switch outcome := m.State.Outcome(); {
	case outcome.Won:
		m.finish(store.PlayedOut, m.Member(outcome.Winner))
	case outcome.Over:
		m.finish(store.PlayedOut, "")
	default:
		m.enter(store.Playing)
		m.callIfSlow(seat)
	}
	return m.promptComputer()
}

func (m *Match) finish(ending store.Ending, winner ids.Member) {
	m.Phase, m.Ending, m.Winner = store.Finished, ending, winner
	m.Deadline, m.Draft = time.Time{}, ""
	m.answerCall(games.First)
	m.answerCall(games.Second)
}

// abandon ends a match whose message is gone, with no result.
func (m *Match) abandon() {
	switch m.Phase {
	case store.Invited:
		m.finish(store.Withdrawn, "")
	case store.Playing, store.Paused, store.Held:
		m.finish(store.Abandoned, "")
	}
}
