package session

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// What a host who also plays may not do.
const (
	errOwnResult games.Refusal = "That would change the result of a match of your own. Ask a member with Manage Server to do it."
	errOwnRival  games.Refusal = "You are playing in this tournament, so you cannot remove a rival. Ask a member with Manage Server to do it."
	errOwnMatch  games.Refusal = "That would stop your own match, which is under way. Finish or resign it first, or ask a member with Manage Server."
)

// An Order is a host's instruction to the tournament in their channel.
type Order struct {
	// ByManager lets someone other than the host give it, and lets a host judge their own case.
	ByManager bool
	// What describes it in the club's log, and names no member.
	What string
	// Token is the order's own, with which the host can be told later that it failed.
	Token Token
	Apply func(event *Event, rating func(member string) float64) error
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
		event.OrderToken, event.OrderTokenExpiry = order.Token.Value, order.Token.Expiry
		before := *event.Draw
		before.Players, before.Tables = slices.Clone(before.Players), slices.Clone(before.Tables)

		var unread error
		err := order.Apply(event, func(member string) float64 {
			rating, err := club.RatingOf(ctx, tx, event.Guild, event.Rules.Kind, ids.Member(member))
			unread = cmp.Or(unread, err)
			return rating
		})
		if err = cmp.Or(err, unread); err == nil && !order.ByManager {
			err = event.checkHostIsImpartial(ctx, tx, &before)
		}
		if err != nil {
			return err
		}
		return tx.RecordAction(ctx, event.Guild, store.Action{At: now(), By: click.Member, ByManager: order.ByManager, What: order.What})
	})
}

// checkHostIsImpartial refuses an order by what it did to the draw, whichever order
// it was: a host who plays is no judge of their own matches, or of who their rivals are.
func (e *Event) checkHostIsImpartial(ctx context.Context, tx *store.Store, before *tournament.Tournament) error {
	host := string(e.Host)
	if before.Seed(host) == 0 {
		return nil
	}
	for i, player := range before.Players {
		if !player.Out && e.Draw.Players[i].Out {
			return errOwnRival
		}
	}
	for i, table := range before.Tables {
		if table.Seats(host) && table.Result != e.Draw.Tables[i].Result {
			return errOwnResult
		}
	}
	match, err := e.matchOf(ctx, tx, e.Host)
	if err != nil || match == nil || len(match.Turns) == 0 {
		return err
	}
	if phase, _ := e.verdictOn(match); phase != store.Playing {
		return errOwnMatch
	}
	return nil
}

// ChangeGame sets the options of a lobby's game.
func (e *Event) ChangeGame(game games.Game) error {
	if e.Draw.Phase != tournament.Lobby {
		return games.Refusal("The board can change only before the start. To use another, create a new tournament.")
	}
	options, err := json.Marshal(game)
	e.Rules.Options = string(options)
	wantShown(&e.Screen, false)
	return err
}
