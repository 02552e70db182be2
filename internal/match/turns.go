package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// maxMovesForOthers stops a game in which only players who are out ever get to move.
const maxMovesForOthers = 10_000

// Play makes the move of a button.
func Play(move games.Move) Action {
	return inTurn(func(*Match, games.Seat) (games.Move, error) { return move, nil })
}

// PlayTyped makes a move that was typed.
func PlayTyped(typed string) Action {
	return inTurn(func(m *Match, _ games.Seat) (games.Move, error) {
		return m.Definition.ReadMove(m.State.Current().State, typed)
	})
}

// inTurn is the action of playing whichever move choose returns.
func inTurn(choose func(*Match, games.Seat) (games.Move, error)) Action {
	return func(m *Match, click Click, now time.Time) error {
		seat, err := m.admit(click, now)
		if err != nil {
			return err
		}
		if m.Live() {
			return errNoSuchControl
		}
		switch move, err := choose(m, seat); {
		case errors.Is(err, errPartOfMove):
			return nil
		case err != nil:
			return err
		default:
			return m.Move(seat, move, now)
		}
	}
}

// Move plays a seat's move, and then any that need no member.
func (m *Match) Move(seat games.Seat, move games.Move, now time.Time) error {
	if err := m.apply(seat, move, now); err != nil {
		return err
	}
	err := m.playForOthers(now)
	m.callIfSlow(seat, now)
	return err
}

func (m *Match) apply(seat games.Seat, move games.Move, now time.Time) error {
	round := m.round()
	next, err := m.State.Play(seat, move)
	if err != nil {
		return err
	}
	m.State, m.Turns, m.Draft = next.(games.SeriesState), append(m.Turns, games.Turn{Seat: seat, Move: move}), ""
	switch {
	case m.State.Outcome().Over:
		var winner ids.Member
		if seats := m.winningSeats(); len(seats) == 1 {
			winner = m.Member(seats[0])
		}
		m.Finish(PlayedOut, winner, now)
	case !m.Timed() || m.round() != round || m.Phase == Paused:
		m.enter(Playing, now)
	}
	return nil
}

// playForOthers moves for the computer, if that takes no time, and at random for
// the players who are out, so that the rest of a group can go on.
func (m *Match) playForOthers(now time.Time) error {
	if m.Live() {
		return nil // The next beat moves for everyone.
	}
	for range maxMovesForOthers {
		seat, move, err := m.nextForOthers(now)
		if err != nil || move == "" {
			return err
		}
		if err := m.apply(seat, move, now); err != nil {
			return err
		}
	}
	m.Abandon(now)
	return nil
}

func (m *Match) nextForOthers(now time.Time) (games.Seat, games.Move, error) {
	if m.ComputerToMove() {
		if !m.Definition.Opponent.Instant {
			m.Deadline = now // The scheduler has it think.
			return 0, "", nil
		}
		move, err := m.Definition.Opponent.Move(context.Background(), m.Position())
		return m.Opener.Other(), move, err
	}
	if m.Phase == Finished || m.Phase == Lobby {
		return 0, "", nil
	}
	for _, seat := range m.Seats() { // Even a paused match must not wait for one who is out.
		if (m.Players[seat].Out || m.Member(seat).ComputerNumber() > 0) && m.isToMove(seat) {
			return seat, m.moveFor(seat), nil
		}
	}
	return 0, "", nil
}

// moveFor chooses for a party's computer, or for a player who is out.
func (m *Match) moveFor(seat games.Seat) games.Move {
	chance := rand.New(rand.NewPCG(m.Rules.Seed+uint64(seat), uint64(len(m.Turns)))) // In a beat, all seats choose at once.
	moves, out := m.State.Moves(seat), m.Players[seat].Out
	switch choose := m.Definition.Party.Computer; {
	case out && m.Timed():
		return games.Wait
	case out:
		moves = m.withoutWins(seat, moves)
	case choose != nil:
		return choose(m.State.Current().State, seat, chance.Uint64())
	}
	return moves[chance.IntN(len(moves))]
}

// withoutWins leaves the win to those who are still in, if there is any other move.
func (m *Match) withoutWins(seat games.Seat, moves []games.Move) []games.Move {
	others := slices.DeleteFunc(slices.Clone(moves), func(move games.Move) bool {
		next, err := m.State.Play(seat, move)
		return err == nil && next.Outcome().Won && next.Outcome().Winner == seat
	})
	if len(others) == 0 {
		return moves
	}
	return others
}

// ComputerToMove is true while a match waits for its computer opponent.
func (m *Match) ComputerToMove() bool {
	return m.Rules.Level != "" && m.Phase == Playing && m.isToMove(m.Opener.Other())
}

// AgainstExpert is true of a match against the computer's strongest level.
func (m *Match) AgainstExpert() bool {
	return m.Rules.Level != "" && m.Definition.Opponent != nil && m.Rules.Level == m.Definition.Opponent.Expert
}

// Position is the match as its computer opponent sees it.
func (m *Match) Position() arcade.Position {
	seat, round := m.Opener.Other(), m.State.Current()
	position := arcade.Position{State: round.State, Seat: round.Side(seat), Level: m.Rules.Level, Seed: m.Rules.Seed}
	for _, turn := range m.Turns {
		position.Past = append(position.Past, arcade.PastMove{Move: turn.Move, Own: turn.Seat == seat})
	}
	return position
}
