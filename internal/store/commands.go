package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// CommandGuilds lists the servers that hold commands of their own.
func (s *Store) CommandGuilds(ctx context.Context) ([]ids.Guild, error) {
	return queryColumn[ids.Guild](ctx, s, "SELECT guild_id FROM command_guilds")
}

// AddCommandGuild records that commands are registered in a server.
func (s *Store) AddCommandGuild(ctx context.Context, guild ids.Guild) error {
	return s.change(ctx, nil, "INSERT INTO command_guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild)
}

// RemoveCommandGuild records that a server's commands are gone.
func (s *Store) RemoveCommandGuild(ctx context.Context, guild ids.Guild) error {
	return s.change(ctx, nil, "DELETE FROM command_guilds WHERE guild_id = ?", guild)
}
