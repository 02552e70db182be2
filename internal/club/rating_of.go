package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// RatingOf is a member's rating at a game this season, or a newcomer's.
func RatingOf(ctx context.Context, db *store.Store, guild ids.Guild, kind string, member ids.Member) (float64, error) {
	club, err := db.Club(ctx, guild)
	if err != nil {
		return 0, err
	}
	standing, err := db.Standing(ctx, store.Ladder{Guild: guild, Season: club.Season, Kind: kind}, member)
	return ratingOf(standing).Points, err
}
