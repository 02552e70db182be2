package session

import (
	"context"

	"github.com/clubcade/clubcade/internal/store"
)

// leaveTournaments takes a member who is about to be forgotten out of every unfinished tournament.
func (m *Manager) leaveTournaments(ctx context.Context, member store.MemberID) error {
	entered, err := m.store.LiveTournamentsOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range entered {
		_, err := m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
			_ = event.Draw.Leave(string(member)) // It is refused if they are out already.
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
