package club

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// LogPublishing records that a manager took a season's page.
func (c *Club) LogPublishing(ctx context.Context, guild ids.Guild, by ids.Member, season int) error {
	return c.manage(ctx, guild, by, func(*store.Store, *store.Club) ([]store.Deed, error) {
		return []store.Deed{{Code: store.PublishedSeason, Season: season}}, nil
	})
}

// Location is the club's time zone.
func (s Settings) Location() (*time.Location, error) {
	now, err := inZone(time.Now(), s.Zone)
	return now.Location(), err
}
