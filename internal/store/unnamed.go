package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// Unnamed is the table of members who keep their names off what a server publishes.
type Unnamed struct{ db *Store }

// Unnamed returns that table.
func (s *Store) Unnamed() Unnamed { return Unnamed{s} }

// Set stores a member's choice.
func (t Unnamed) Set(ctx context.Context, guild ids.Guild, member ids.Member, unnamed bool) error {
	if unnamed {
		return t.db.change(ctx, nil, "INSERT INTO unnamed (guild_id, member_id) VALUES (?, ?) ON CONFLICT DO NOTHING", guild, member)
	}
	return t.db.change(ctx, nil, "DELETE FROM unnamed WHERE guild_id = ? AND member_id = ?", guild, member)
}

// In lists those of a server.
func (t Unnamed) In(ctx context.Context, guild ids.Guild) ([]ids.Member, error) {
	return queryColumn[ids.Member](ctx, t.db, "SELECT member_id FROM unnamed WHERE guild_id = ?", guild)
}
