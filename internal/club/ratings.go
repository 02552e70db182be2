package club

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/internal/club/glicko"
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

// RatingHistory is a member's last ratings, oldest first. A newcomer's counts as one.
func RatingHistory(ctx context.Context, db *store.Store, ladder store.Ladder, member ids.Member, most int) ([]int, error) {
	ratings, err := db.Results().LastRatings(ctx, ladder, member, most)
	if len(ratings) < most {
		ratings = slices.Insert(ratings, 0, glicko.Newcomer().Whole())
	}
	return ratings, err
}
