package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// AddToHistory notes that members, of whom there is at least one, have finished a match.
func (t Matches) AddToHistory(ctx context.Context, m *match.Record, at time.Time, members ...ids.Member) error {
	var values []any
	for _, member := range members {
		values = append(values, member, m.Guild, m.Rules.Game, m.ID, instant(at))
	}
	return t.db.change(ctx, nil, `
		INSERT INTO last_games (member_id, guild_id, kind, match_id, finished_at) VALUES `+placeholders(len(members), 5)+`
		ON CONFLICT (member_id, guild_id, kind) DO UPDATE SET match_id = excluded.match_id, finished_at = excluded.finished_at`,
		values...)
}

// LastMatch is the last that a member finished of one game.
type LastMatch struct {
	Game  string
	Match ids.Match
}

// History lists a member's last finished match of each game in a server, newest first.
func (t Matches) History(ctx context.Context, guild ids.Guild, member ids.Member) ([]LastMatch, error) {
	return queryAll(ctx, t.db, func(l *LastMatch) []any { return []any{&l.Game, &l.Match} },
		"SELECT kind, match_id FROM last_games WHERE member_id = ? AND guild_id = ? ORDER BY finished_at DESC, match_id DESC", member, guild)
}
