package session

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

const (
	// erasePatience is how long an erasure waits for the messages of what it ended.
	erasePatience = 15 * time.Second
	erasePoll     = 100 * time.Millisecond
)

// Erase deletes all that is stored about a server. Whatever is live there is
// first ended, and given a while to show it. The buttons of a message that was
// not repainted by then say that the game is over.
//
// A remembered copy cannot bring a match back, since a save only updates a row.
func (m *Manager) Erase(ctx context.Context, guild ids.Guild) error {
	if err := m.endAll(ctx, guild); err != nil {
		return err
	}
	if err := m.awaitRepaints(ctx, guild); err != nil {
		return err
	}
	err := m.store.EraseGuild(ctx, guild)
	for _, match := range m.remembered.Values() {
		if match.Guild == guild {
			m.remembered.Remove(match.ID)
		}
	}
	return err
}

// endAll begins with the tournaments, which would otherwise pair their next round.
func (m *Manager) endAll(ctx context.Context, guild ids.Guild) error {
	events, err := m.store.LiveTournamentsIn(ctx, guild)
	if err != nil {
		return err
	}
	for _, id := range events {
		_, err := m.editEvent(ctx, id, func(_ *store.Store, event *Event) error { return event.Draw.Cancel() })
		m.logUnended(id, err)
	}
	matches, err := m.store.LiveMatchesIn(ctx, guild)
	for _, id := range matches {
		_, err := m.edit(ctx, id, func(match *Match) error {
			match.abandon()
			wantShown(&match.Screen, false)
			return nil
		})
		m.logUnended(id, err)
	}
	return err
}

// logUnended notes a failure that must not keep a server's data from being erased.
func (m *Manager) logUnended(id ids.Match, err error) {
	if err != nil {
		m.log.Warn("a game is erased without being ended first", "id", id, "error", err)
	}
}

// awaitRepaints lets the ticker finish with what has ended.
func (m *Manager) awaitRepaints(ctx context.Context, guild ids.Guild) error {
	for giveUp := now().Add(erasePatience); !reached(giveUp); {
		if waiting, err := m.store.DueIn(ctx, guild, giveUp); err != nil || waiting == 0 {
			return err
		}
		select {
		case <-time.After(erasePoll):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
