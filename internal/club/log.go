package club

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Actions returns some of what a server's managers and tournament hosts did, the nearest to a place first.
func (c *Club) Actions(ctx context.Context, guild ids.Guild, from store.LogPlace, limit int) ([]store.Action, error) {
	return c.db.Reader().Actions().From(ctx, guild, from, limit)
}

// manage commits a manager's action together with the record of it. The action
// may change the club, and returns what it did, which may be nothing.
func (c *Club) manage(ctx context.Context, guild ids.Guild, by ids.Member, act func(*store.Store, *store.Club) ([]store.Deed, error)) error {
	return c.db.TransactIn(ctx, guild, func(tx *store.Store) error {
		club, err := establish(ctx, tx, guild)
		if err != nil {
			return err
		}
		what, err := act(tx, &club)
		if err != nil || len(what) == 0 {
			return err
		}
		if err := tx.Clubs().Save(ctx, club); err != nil {
			return err
		}
		return tx.Actions().Add(ctx, guild, store.Action{At: time.Now(), By: by, ByManager: true, What: what})
	})
}

// LogPublishing records that a manager took a season's page.
func (c *Club) LogPublishing(ctx context.Context, guild ids.Guild, by ids.Member, season int) error {
	return c.manage(ctx, guild, by, func(*store.Store, *store.Club) ([]store.Deed, error) {
		return []store.Deed{{Code: store.PublishedSeason, Season: season}}, nil
	})
}
