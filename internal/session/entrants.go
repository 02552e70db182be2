package session

import (
	"cmp"
	"context"
	"errors"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// Enter changes a tournament for the member who pressed a button on its message.
func (m *Manager) Enter(ctx context.Context, id ids.Match, click Click, change func(draw *tournament.Tournament, member string) error) (*Event, error) {
	return m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
		event.Screen.Message = cmp.Or(event.Screen.Message, click.Message)
		err := change(event.Draw, string(click.Member))
		event.Draw.See(string(click.Member), now())
		return err
	})
}

// Leave takes a member out of a tournament, at their own wish.
func (m *Manager) Leave(ctx context.Context, id ids.Match, member ids.Member) (*Event, error) {
	return m.editEvent(ctx, id, func(tx *store.Store, event *Event) error { return event.leave(ctx, tx, member) })
}

// leave gives up the member's match. If they have moved in it, it was played and not forfeited.
func (e *Event) leave(ctx context.Context, tx *store.Store, member ids.Member) error {
	match, err := e.matchOf(ctx, tx, member)
	if err != nil {
		return err
	}
	switch {
	case match == nil:
	case match.Players[games.First].Member == member && match.HasMoved(games.First):
		e.Draw.Report(match.Fixture.Serial, tournament.SecondWon)
	case match.Players[games.Second].Member == member && match.HasMoved(games.Second):
		e.Draw.Report(match.Fixture.Serial, tournament.FirstWon)
	}
	return e.Draw.Leave(string(member))
}

// matchOf is the match that a member is playing in the tournament, or nil.
func (e *Event) matchOf(ctx context.Context, tx *store.Store, member ids.Member) (*store.Match, error) {
	match, err := tx.MatchOf(ctx, store.TournamentRoom(e.Channel), member)
	if errors.Is(err, store.ErrNotFound) || err == nil && match.Fixture.Tournament != e.ID {
		return nil, nil
	}
	return match, err
}

// leaveTournaments takes a member who is about to be forgotten out of every
// unfinished tournament, and off its message.
func (m *Manager) leaveTournaments(ctx context.Context, member ids.Member) error {
	entered, err := m.store.LiveTournamentsOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range entered {
		_, err := m.editEvent(ctx, id, func(tx *store.Store, event *Event) error {
			if err := event.leave(ctx, tx, member); err != nil && !errors.As(err, new(games.Refusal)) {
				return err
			}
			alias := ids.NewAlias()
			event.Draw.Rename(string(member), string(alias))
			if event.Host == member {
				event.Host = alias
			}
			wantShown(&event.Screen, false)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
