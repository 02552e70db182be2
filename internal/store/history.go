package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// AddToHistory notes that a member has finished a match.
func (s *Store) AddToHistory(ctx context.Context, member ids.Member, match *Match, at time.Time) error {
	return s.change(ctx, nil, `
		INSERT INTO last_games (member_id, guild_id, kind, match_id, finished_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (member_id, guild_id, kind) DO UPDATE SET match_id = excluded.match_id, finished_at = excluded.finished_at`,
		member, match.Guild, match.Rules.Kind, match.ID, instant(at))
}

// LastFinished returns a member's last finished match in a server, or
// ErrNotFound. An empty kind stands for any.
func (s *Store) LastFinished(ctx context.Context, guild ids.Guild, member ids.Member, kind string) (*Match, error) {
	return scanMatch(s.queryRow(ctx, selectMatch+`(
		SELECT match_id FROM last_games WHERE member_id = ? AND guild_id = ? AND ? IN ('', kind)
		ORDER BY finished_at DESC, match_id DESC LIMIT 1)`, member, guild, kind))
}
