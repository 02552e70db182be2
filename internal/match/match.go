// Package match is the life of one game in a chat: its lobby, seats, turns,
// clocks and ending. It knows no game in particular.
//
// It is pure. A transition is told the time and changes the match in memory, and
// it is for the caller to store the result, or to drop it after an error.
package match

import (
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

// Match is a record with its moves replayed.
type Match struct {
	Record
	Definition *arcade.Definition
	State      games.SeriesState
	// Unplayable says why the match cannot be replayed. Definition and State then only hold its place.
	Unplayable error
}

// Replay rebuilds a match with one of the games on offer. A program with other
// games may have stored it, and one that cannot be replayed can still be ended.
func Replay(record Record, offered arcade.List) *Match {
	m := &Match{Record: record, Definition: offered.Find(record.Rules.Game)}
	if m.Unplayable = m.replay(); m.Unplayable != nil {
		title := phrase.Literal(record.Rules.Game)
		m.Definition = &arcade.Definition{Name: record.Rules.Game, View: func(games.State) arcade.View { return arcade.View{Title: title} }}
		state, _ := games.Series{Game: noGame{}, BestOf: 1}.Start(0)
		m.State = state.(games.SeriesState)
	}
	return m
}

func (m *Match) replay() error {
	rules := m.Rules
	if m.Definition == nil || m.Definition.Revision != rules.Revision {
		return fmt.Errorf("match %s: no rules for %s, revision %d", m.ID, rules.Game, rules.Revision)
	}
	game, err := m.Definition.Decode([]byte(rules.Options))
	if err != nil {
		return fmt.Errorf("match %s: %w", m.ID, err)
	}
	state, err := games.Replay(games.Series{Game: game, BestOf: rules.BestOf, ReplayDraws: m.Definition.ReplayDraws}, rules.Seed, m.Turns)
	if err != nil {
		return fmt.Errorf("match %s: %w", m.ID, err)
	}
	m.State = state.(games.SeriesState)
	return nil
}

// noGame has one position, and no moves.
type noGame struct{}

func (noGame) Seats() int                                       { return 2 }
func (noGame) Start(uint64) (games.State, error)                { return noGame{}, nil }
func (noGame) Moves(games.Seat) []games.Move                    { return nil }
func (noGame) Play(games.Seat, games.Move) (games.State, error) { return nil, games.ErrOver }
func (noGame) Outcome() games.Outcome                           { return games.Outcome{} }

// Clone returns a copy that can be changed while others read the original.
func (m *Match) Clone() *Match {
	clone := *m
	clone.Players, clone.Turns = slices.Clone(m.Players), slices.Clip(m.Turns)
	return &clone
}

// View is how the current round looks to everyone.
func (m *Match) View() arcade.View { return m.Definition.View(m.State.Current().State) }

// ViewFor is how the current round looks to one member alone, in a game with secrets.
func (m *Match) ViewFor(member ids.Member) (arcade.View, error) {
	seat, seated := m.SeatOf(member)
	switch round := m.State.Current(); {
	case m.Definition.SeatView == nil:
		return arcade.View{}, errNoSuchControl
	case !seated:
		return arcade.View{}, ErrNotYours
	case !m.Began():
		return arcade.View{}, errNotStarted
	default:
		return m.Definition.SeatView(round.State, round.Side(seat)), nil
	}
}

// ToMove lists the seats that the match is waiting for.
func (m *Match) ToMove() []games.Seat { return m.seatsWhere(m.isToMove) }

// WaitsForOthers is true of a member who has no move in a match that goes on.
func (m *Match) WaitsForOthers(member ids.Member) bool {
	seat, seated := m.SeatOf(member)
	return seated && m.Phase != Finished && !m.isToMove(seat)
}

func (m *Match) isToMove(seat games.Seat) bool { return len(m.State.Moves(seat)) > 0 }

// LastRound returns the last round in which anyone moved: its opening, how it
// stands now, and its turns with the seats that the round's own rules know.
func (m *Match) LastRound() (opening games.State, round games.Round, turns []games.Turn) {
	state, _ := m.State.Series().Start(m.Rules.Seed) // All this has been replayed before.
	round = state.(games.SeriesState).Current()
	opening = round.State
	for _, turn := range m.Turns {
		if current := state.(games.SeriesState).Current(); current.Number != round.Number {
			opening, round, turns = current.State, current, nil
		}
		turns = append(turns, games.Turn{Seat: round.Side(turn.Seat), Move: turn.Move})
		round.State, _ = round.State.Play(round.Side(turn.Seat), turn.Move)
		state, _ = state.Play(turn.Seat, turn.Move)
	}
	return opening, round, turns
}
