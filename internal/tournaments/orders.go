package tournaments

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var (
	errNotHost = locale.Refuse("refusal.not-host")
	// What a host who also plays may not do.
	errOwnResult = locale.Refuse("refusal.own-result")
	errOwnRival  = locale.Refuse("refusal.own-rival")
	errOwnMatch  = locale.Refuse("refusal.own-match")
)

// An Order is a host's instruction to the tournament in their channel.
type Order struct {
	Which Which
	// ByManager lets someone other than the host give it, and lets a host judge their own case.
	ByManager bool
	// What is its entry in the club's log.
	What  store.Deed
	Apply func(t *tournament.Record, rating func(member string) float64) error
}

// Order carries out an order.
func (s *Service) Order(ctx context.Context, click match.Click, order Order) (*tournament.Record, error) {
	latest, err := s.In(ctx, click, order.Which)
	if err != nil {
		return nil, err
	}
	return s.repository.editIn(ctx, latest.ID, func(tx *store.Store, t *tournament.Record) error {
		if click.Member != t.Host && !order.ByManager {
			return errNotHost
		}
		t.Screen.Access, t.OrderToken = click.Access, click.Token
		if click.Channel == t.Channel {
			t.Threaded = click.MayThread
		}
		before := t.Snapshot()
		err := withRatings(ctx, tx, t, order.Apply)
		if err == nil && !order.ByManager {
			err = checkHostIsImpartial(ctx, tx, &before, t)
		}
		if err != nil {
			return err
		}
		return tx.Actions().Add(ctx, t.Guild, store.Action{At: clock.Now(), By: click.Member, ByManager: order.ByManager, What: []store.Deed{order.What}})
	})
}

// withRatings makes a change that may ask for its players' ratings.
func withRatings(ctx context.Context, tx *store.Store, t *tournament.Record, change func(*tournament.Record, func(member string) float64) error) error {
	var unread error
	err := change(t, func(member string) float64 {
		rating, err := club.RatingOf(ctx, tx, t.Guild, t.Rules.Game, ids.Member(member))
		unread = cmp.Or(unread, err)
		return rating
	})
	return cmp.Or(err, unread)
}

// checkHostIsImpartial refuses an order by what it did, whichever order it was:
// a host who plays is no judge of their own matches, or of who their rivals are.
func checkHostIsImpartial(ctx context.Context, tx *store.Store, before *tournament.Tournament, after *tournament.Record) error {
	host := string(after.Host)
	if before.Seed(host) == 0 {
		return nil
	}
	for i, player := range before.Players {
		if !player.Out && after.Players[i].Out {
			return errOwnRival
		}
	}
	for i, table := range before.Tables {
		if table.Seats(host) && table.Result != after.Tables[i].Result {
			return errOwnResult
		}
	}
	m, err := matchOf(ctx, tx, after, after.Host)
	if err != nil || m == nil || len(m.Turns) == 0 {
		return err
	}
	if phase, _ := after.PhaseFor(m); phase != match.Playing {
		return errOwnMatch
	}
	return nil
}
