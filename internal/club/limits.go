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

func keepUsedLimits(ctx context.Context, tx *store.Store, guild ids.Guild, member ids.Member, since string) error {
	uses, err := tx.Limits().UsesSince(ctx, guild, member, since)
	if err != nil {
		return err
	}
	club, err := tx.Clubs().Get(ctx, guild)
	if err != nil {
		return err
	}
	now, err := inZone(time.Now(), club.Zone)
	if err != nil {
		return err
	}
	for _, use := range uses {
		if use.Day < now.Format(time.DateOnly) || use.Rival.Forgotten() {
			continue
		}
		hash := limitHash(club, use.Day, use.Game, member, use.Rival)
		if err := tx.Limits().Add(ctx, guild, hash, use.Count, endOfDay(catchUpWith(use.Day, now))); err != nil {
			return err
		}
	}
	return nil
}

// limitHash is the same for a pair in either order. A daily run has no rival.
func limitHash(club store.Club, day, game string, member, rival ids.Member) string {
	return hex.EncodeToString(keyedBy(club, fmt.Sprintf("limit %s %s %s %s", day, game, min(member, rival), max(member, rival))))
}
