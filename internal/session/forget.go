package session

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
)

// Forget takes a member out of everything that they have going, and erases them.
func (m *Manager) Forget(ctx context.Context, member ids.Member) error {
	if err := m.leaveTournaments(ctx, member); err != nil {
		return err
	}
	if err := m.resignAll(ctx, member); err != nil {
		return err
	}
	defer m.alarm.ringBy(now()) // What is kept of the day's limits has to be dropped on time.
	return club.Forget(ctx, m.store, member)
}

// resignAll gives up everything that a member has going, in every channel.
func (m *Manager) resignAll(ctx context.Context, member ids.Member) error {
	live, err := m.store.MatchesOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range live {
		_, err := m.edit(ctx, id, func(match *Match) error {
			wantShown(&match.Screen, false)
			return match.resign(member)
		})
		if err != nil && !errors.Is(err, ErrOver) {
			return err
		}
	}
	return nil
}
