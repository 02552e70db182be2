package session

import (
	"context"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Play makes a member's move.
func (m *Manager) Play(ctx context.Context, id ids.Match, click Click, move games.Move) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error {
		seat, err := match.admit(click)
		if err != nil {
			return err
		}
		if match.Rules.Mode == store.Live {
			return errNoSuchControl
		}
		return m.playFairly(ctx, match, seat, move)
	})
}

func (m *Manager) playFairly(ctx context.Context, match *Match, seat games.Seat, move games.Move) error {
	if err := m.refuseMirror(ctx, match); err != nil {
		return err
	}
	return match.play(seat, move)
}

// Pick notes one part of a move, and plays the move once it has every part.
func (m *Manager) Pick(ctx context.Context, id ids.Match, click Click, part int, value string) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error {
		seat, err := match.admit(click)
		if err != nil {
			return err
		}
		if !slices.Contains(match.ToMove(), seat) {
			return games.ErrNotYourTurn
		}
		pickers := match.View().Pickers
		if part < 0 || part >= len(pickers) || !slices.Contains(pickers[part].Values, value) {
			return errNoSuchControl
		}
		parts := match.Picked(len(pickers))
		parts[part] = value
		match.Draft = strings.Join(parts, ",")
		if slices.Contains(parts, "") {
			return nil
		}
		return m.playFairly(ctx, match, seat, games.Move(match.Draft))
	})
}

// Picked returns the parts of the move being picked, with "" for those to come.
func (m *Match) Picked(parts int) []string {
	picked := make([]string, parts)
	copy(picked, strings.Split(m.Draft, ","))
	return picked
}

// Resign gives up a whole match or quits a run, or withdraws an unanswered challenge.
func (m *Manager) Resign(ctx context.Context, id ids.Match, click Click) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error { return match.resign(click.Member) })
}

func (m *Match) resign(member ids.Member) error {
	switch seat, seated := m.seatOf(member); {
	case m.Phase == store.Invited:
		return m.decline(member)
	case m.Phase == store.Finished:
		return ErrOver
	case !seated:
		return ErrNotYours
	default:
		m.finish(store.Resigned, m.Member(seat.Other()))
		return nil
	}
}
