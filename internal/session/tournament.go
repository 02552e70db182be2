package session

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// idleLife is how long a lobby or a pause lasts before the tournament is cancelled.
const idleLife = 24 * time.Hour

// Event is a stored tournament with its draw decoded.
type Event struct {
	*store.Tournament
	Draw *tournament.Tournament
	// Title names the game that its matches are of.
	Title string
	// Game is nil if this version of the bot cannot play it.
	Game games.Game
}

func decodeEvent(stored *store.Tournament, err error) (*Event, error) {
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoTournament
	}
	if err != nil {
		return nil, err
	}
	event := &Event{Tournament: stored, Title: stored.Rules.Kind}
	if sample, err := rebuild(&store.Match{Rules: stored.Rules}); err == nil {
		event.Title, event.Game = sample.View().Title.String(), sample.State.Series().Game
	}
	return event, json.Unmarshal([]byte(stored.Draw), &event.Draw)
}

// encode puts the draw back in the stored tournament, and reports whether it has changed.
func (e *Event) encode() (changed bool, err error) {
	text, err := json.Marshal(e.Draw)
	changed = string(text) != e.Tournament.Draw
	e.Tournament.Draw = string(text)
	e.Live = e.Draw.Phase != tournament.Finished && e.Draw.Phase != tournament.Cancelled
	return changed, err
}

// Lapsed is true of a tournament whose lobby or pause has run out of time.
func (e *Event) Lapsed() bool { return reached(e.ExpiresAt) }

// setExpiry starts the time of a lobby or a pause, and clears it when that ends early.
func (e *Event) setExpiry() {
	switch {
	case e.Draw.Phase == tournament.Cancelled && e.Lapsed():
	case e.Draw.Phase == tournament.Lobby:
		e.ExpiresAt = e.CreatedAt.Add(idleLife)
	case e.Draw.Phase != tournament.Paused:
		e.ExpiresAt = time.Time{}
	case e.ExpiresAt.IsZero():
		e.ExpiresAt = now().Add(idleLife)
	}
}

// tidy does what needs no one's order. Each step is refused if it is done already.
func (e *Event) tidy() {
	if e.setExpiry(); e.Lapsed() || e.Game == nil {
		_ = e.Draw.Cancel()
	}
	for _, player := range slices.Clone(e.Draw.Players) {
		if isGhost(player) {
			_ = e.Draw.Leave(player.ID)
		}
	}
}

// isGhost is true of a player who was forgotten and is still in.
func isGhost(player tournament.Player) bool {
	return !player.Out && ids.Member(player.ID).Forgotten()
}

// Organise opens a lobby, which the caller shows. Each match will be like sample.
func (m *Manager) Organise(ctx context.Context, click Click, token Token, draw *tournament.Tournament, sample Challenge) (*Event, error) {
	rules, err := sample.rules()
	if err != nil {
		return nil, err
	}
	stored := &store.Tournament{
		ID: ids.Match(click.ID), Guild: click.Guild, Channel: click.Channel, CreatedAt: now(), Rules: rules, Host: click.Member,
		Screen: store.Screen{Token: token.Value, TokenExpiry: token.Expiry, Access: click.Access},
	}
	// The ticker paints it once more, which tells it the message's id.
	wantShown(&stored.Screen, true)
	stored.DueAt = stored.Screen.RepaintAt
	event := &Event{Tournament: stored, Draw: draw}
	event.setExpiry()
	if _, err := event.encode(); err != nil {
		return nil, err
	}
	if err := m.store.CreateTournament(ctx, stored); errors.Is(err, store.ErrExists) {
		if _, err := m.store.Tournament(ctx, stored.ID); err == nil {
			return nil, ErrDuplicate
		}
		return nil, errOneTournament
	} else if err != nil {
		return nil, inDoubt(err)
	}
	m.alarm.ringBy(stored.DueAt)
	return decodeEvent(stored, nil)
}

// EventIn returns a channel's latest tournament.
func (m *Manager) EventIn(ctx context.Context, channel ids.Channel) (*Event, error) {
	return decodeEvent(m.store.TournamentIn(ctx, channel))
}

// Event returns the tournament with that id.
func (m *Manager) Event(ctx context.Context, id ids.Match) (*Event, error) {
	return decodeEvent(m.store.Tournament(ctx, id))
}

// editEvent commits a change to a tournament together with all that follows from
// it: the next round, the matches that it needs and those that it no longer does.
func (m *Manager) editEvent(ctx context.Context, id ids.Match, change func(*store.Store, *Event) error) (event *Event, err error) {
	guild, err := m.store.GuildOfTournament(ctx, id)
	if err != nil {
		return nil, err
	}
	var written []savedMatch
	err = m.store.TransactIn(ctx, guild, func(tx *store.Store) error {
		if event, err = decodeEvent(tx.Tournament(ctx, id)); err != nil {
			return err
		}
		wasLive := event.Live
		event.tidy()
		if err := change(tx, event); err != nil {
			return err
		}
		event.Draw.Advance()
		// The channel's matches may belong to a later tournament by now.
		if wasLive {
			matches := arrangement{manager: m, tx: tx, event: event}
			if err := matches.arrange(ctx); err != nil {
				return err
			}
			written = matches.written
		}
		return saveEvent(ctx, tx, event, patrolEvery)
	})
	if err != nil {
		return nil, err
	}
	for _, saved := range written {
		m.committed(saved)
	}
	m.alarm.ringBy(event.DueAt)
	return event, nil
}
