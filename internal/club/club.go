// Package club makes results count: ratings, records, high scores, seasons, the
// daily challenge and what managers decide. Each server is a club of its own.
package club

import (
	"context"
	"crypto/rand"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
)

// ErrNoServer refuses what a direct message cannot have.
var ErrNoServer = locale.Refuse("club.no-server")

// Club serves every server's club from one database.
type Club struct {
	// Jobs does the long part of a void, an erasure or a season's close.
	Jobs *jobs.Runner

	db *store.Store
	// origin is set by From.
	origin store.Origin
}

// New returns a Club that keeps everything in db.
func New(db *store.Store) *Club {
	c := &Club{db: db}
	c.Jobs = jobs.NewRunner(db, map[store.JobKind]jobs.Task{
		store.SettleSeason: settle, store.ForgetMember: forget, store.EraseServer: erase, store.ScrubFile: c.scrub,
	})
	return c
}

// establish returns a server's club, which it stores if this is its first use.
func establish(ctx context.Context, tx *store.Store, guild ids.Guild) (store.Club, error) {
	if guild == "" {
		return store.Club{}, ErrNoServer
	}
	club, err := tx.Clubs().Get(ctx, guild)
	if err != nil || club.Secret != "" {
		return club, err
	}
	club.Secret = rand.Text()
	return club, tx.Clubs().Save(ctx, club)
}
