package club

import (
	"context"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// A day's limits, one counted daily run and a pair's rated games, outlast
// /forget-me. What was used is kept until the day ends, under a keyed hash.

// Forget erases a member's id from every server, and leaves their opponents'
// ratings and records as they are. The caller ends their live matches first.
func Forget(ctx context.Context, db *store.Store, member ids.Member) error {
	return db.Forget(ctx, member, func(tx *store.Store) error { return keepUsedLimits(ctx, tx, member) })
}

func keepUsedLimits(ctx context.Context, tx *store.Store, member ids.Member) error {
	// No club's day is further behind than UTC's yesterday.
	uses, err := tx.Limits().UsesSince(ctx, member, time.Now().UTC().AddDate(0, 0, -1).Format(time.DateOnly))
	if err != nil {
		return err
	}
	for _, use := range uses {
		club, err := tx.Clubs().Get(ctx, use.Guild)
		if err != nil {
			return err
		}
		now, err := inZone(time.Now(), club.Zone)
		if err != nil {
			return err
		}
		if use.Day < now.Format(time.DateOnly) || use.Rival.Forgotten() {
			continue
		}
		hash := limitHash(club, use.Day, use.Game, member, use.Rival)
		if err := tx.Limits().Add(ctx, use.Guild, hash, use.Count, endOfDay(catchUpWith(use.Day, now))); err != nil {
			return err
		}
	}
	return nil
}

// limitHash is the same for a pair in either order. A daily run has no rival.
func limitHash(club store.Club, day, game string, member, rival ids.Member) string {
	return hex.EncodeToString(keyedBy(club, fmt.Sprintf("limit %s %s %s %s", day, game, min(member, rival), max(member, rival))))
}
