package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// CommandGuilds is the table of servers that hold commands of their own.
type CommandGuilds struct{ db *Store }

// CommandGuilds returns that table.
func (s *Store) CommandGuilds() CommandGuilds { return CommandGuilds{s} }

// All lists the servers that hold commands of their own.
func (t CommandGuilds) All(ctx context.Context) ([]ids.Guild, error) {
	return queryColumn[ids.Guild](ctx, t.db, "SELECT guild_id FROM command_guilds")
}

// Add records that commands are registered in a server.
func (t CommandGuilds) Add(ctx context.Context, guild ids.Guild) error {
	return t.db.change(ctx, nil, "INSERT INTO command_guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild)
}

// Remove records that a server's commands are gone.
func (t CommandGuilds) Remove(ctx context.Context, guild ids.Guild) error {
	return t.db.change(ctx, nil, "DELETE FROM command_guilds WHERE guild_id = ?", guild)
}
