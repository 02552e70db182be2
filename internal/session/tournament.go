package session

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// Event is a stored tournament with its draw decoded.
type Event struct {
	*store.Tournament
	Draw *tournament.Tournament
	// Title names the game that its matches are of.
	Title string
}

func decodeEvent(stored *store.Tournament, err error) (*Event, error) {
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoTournament
	}
	if err != nil {
		return nil, err
	}
	sample, err := rebuild(&store.Match{Rules: stored.Rules})
	if err != nil {
		return nil, err
	}
	event := &Event{Tournament: stored, Title: sample.View().Title}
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

// Organise opens a lobby, which the caller shows. Each match will be like sample.
func (m *Manager) Organise(ctx context.Context, click Click, token Token, draw *tournament.Tournament, sample Challenge) (*Event, error) {
	rules, err := sample.rules()
	if err != nil {
		return nil, err
	}
	stored := &store.Tournament{
		ID: store.MatchID(click.ID), Guild: click.Guild, Channel: click.Channel, CreatedAt: now(), Rules: rules, Host: click.Member,
		Screen: store.Screen{Token: token.Value, TokenExpiry: token.Expiry, Access: click.Access},
	}
	// The ticker paints it once more, which tells it the message's id.
	wantShown(&stored.Screen, true)
	stored.DueAt = stored.Screen.RepaintAt
	if _, err := (&Event{Tournament: stored, Draw: draw}).encode(); err != nil {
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
func (m *Manager) EventIn(ctx context.Context, channel store.ChannelID) (*Event, error) {
	return decodeEvent(m.store.TournamentIn(ctx, channel))
}

// Enter changes a tournament for the member who pressed one of its buttons.
func (m *Manager) Enter(ctx context.Context, id store.MatchID, click Click, change func(draw *tournament.Tournament, member string) error) (*Event, error) {
	return m.editEvent(ctx, id, func(_ *store.Store, event *Event) error {
		event.Screen.Message = cmp.Or(event.Screen.Message, click.Message)
		return change(event.Draw, string(click.Member))
	})
}

// An Order is a host's instruction to the tournament in their channel.
type Order struct {
	// ByManager lets someone other than the host give it.
	ByManager bool
	// What describes it in the club's log, and names no member.
	What  string
	Apply func(draw *tournament.Tournament, rating func(member string) float64) error
}

// Direct carries out an order.
func (m *Manager) Direct(ctx context.Context, click Click, order Order) (*Event, error) {
	latest, err := m.EventIn(ctx, click.Channel)
	if err != nil {
		return nil, err
	}
	return m.editEvent(ctx, latest.ID, func(tx *store.Store, event *Event) error {
		if click.Member != event.Host && !order.ByManager {
			return errNotHost
		}
		event.Screen.Access = click.Access
		var unread error
		err := order.Apply(event.Draw, func(member string) float64 {
			rating, err := club.RatingOf(ctx, tx, event.Guild, event.Rules.Kind, store.MemberID(member))
			unread = cmp.Or(unread, err)
			return rating
		})
		if err := cmp.Or(err, unread); err != nil {
			return err
		}
		return tx.RecordAction(ctx, event.Guild, store.Action{At: now(), By: click.Member, What: order.What})
	})
}

// editEvent commits a change to a tournament together with all that follows from
// it: the next round, the matches that it needs and those that it no longer does.
func (m *Manager) editEvent(ctx context.Context, id store.MatchID, change func(*store.Store, *Event) error) (event *Event, err error) {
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
		if err := change(tx, event); err != nil {
			return err
		}
		for _, player := range slices.Clone(event.Draw.Players) {
			if store.MemberID(player.ID).Forgotten() {
				_ = event.Draw.Leave(player.ID) // It is refused if they are out already.
			}
		}
		event.Draw.Advance()
		// The channel's matches may belong to a later tournament by now.
		if wasLive {
			if written, err = m.arrangeMatches(ctx, tx, event); err != nil {
				return err
			}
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
