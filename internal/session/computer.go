package session

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/store"
)

var errThoughtTooLate = errors.New("the match has moved on")

// ComputerToMove is true while a match waits for its computer opponent.
func (m *Match) ComputerToMove() bool {
	return m.Rules.Level != "" && m.Phase == store.Playing && len(m.State.Moves(m.Challenger.Other())) > 0
}

func (m *Match) againstExpert() bool {
	return m.Rules.Level != "" && m.Rules.Level == m.Kind.Opponent.Expert
}

// Position is the match as its computer opponent sees it.
func (m *Match) Position() arcade.Position {
	seat, round := m.Challenger.Other(), m.State.Current()
	position := arcade.Position{State: round.State, Seat: round.Side(seat), Level: m.Rules.Level, Seed: m.Rules.Seed}
	for _, turn := range m.Turns {
		position.Past = append(position.Past, arcade.PastMove{Move: turn.Move, Own: turn.Seat == seat})
	}
	return position
}

// promptComputer has the computer move now, or as soon as the ticker gets to it.
func (m *Match) promptComputer() error {
	if !m.ComputerToMove() {
		return nil
	}
	if !m.Kind.Opponent.Instant {
		m.Deadline = now()
		return nil
	}
	move, err := m.Kind.Opponent.Move(context.Background(), m.Position())
	if err != nil {
		return err
	}
	return m.play(m.Challenger.Other(), move)
}

// think plays the computer's move. Nothing is stored until it has one, so after
// a crash the match comes due again and it starts over.
func (m *Manager) think(ctx context.Context, asked *Match) {
	defer m.survivePanic(asked.ID)
	if err := m.moveComputer(ctx, asked); err != nil && ctx.Err() == nil && !errors.Is(err, errThoughtTooLate) {
		m.log.Error("the computer could not move", "match", asked.ID, "error", err)
	}
}

func (m *Manager) moveComputer(ctx context.Context, asked *Match) error {
	movedOn := func(match *Match) bool { return !match.ComputerToMove() || len(match.Turns) != len(asked.Turns) }
	// Another replica may have moved while this one waited for a core.
	if latest, err := m.load(ctx, asked.ID); err != nil || movedOn(latest) {
		return err
	}
	move, err := asked.Kind.Opponent.Move(ctx, asked.Position())
	if err != nil {
		return err
	}
	_, err = m.edit(ctx, asked.ID, func(match *Match) error {
		if movedOn(match) {
			return errThoughtTooLate
		}
		wantShown(&match.Screen, false)
		return match.play(match.Challenger.Other(), move)
	})
	return err
}
