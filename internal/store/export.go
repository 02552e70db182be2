package store

import "context"

// ResultsAfter returns the next of a server's results after the given number,
// of every season and kind, void ones included.
func (s *Store) ResultsAfter(ctx context.Context, guild GuildID, after int64, limit int) ([]Result, error) {
	return queryAll(ctx, s, (*Result).fields, selectResult+"guild_id = ? AND number > ? ORDER BY number LIMIT ?", guild, after, limit)
}
