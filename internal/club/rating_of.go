package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// RatingOf is a member's rating at a game this season, or a newcomer's.
func RatingOf(ctx context.Context, db *store.Store, guild ids.Guild, game string, member ids.Member) (float64, error) {
	club, err := db.Clubs().Get(ctx, guild)
	if err != nil {
		return 0, err
	}
	standing, err := db.Standings().Get(ctx, store.Ladder{Guild: guild, Season: club.Season, Game: game}, member)
	return ratingOf(standing).Points, err
}
