package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// Club is what a server has chosen, and how far it has come.
type Club struct {
	Guild ids.Guild
	// Secret keys the daily seeds. It is empty until the club is first saved.
	Secret string
	Season int
	// Rewrites goes up whenever stored results are changed.
	Rewrites int64
	Channels []ids.Channel
	Clock    time.Duration
	Style    match.Style
	Zone     string
	RPSMoves []string
}

func (c *Club) fields() []any {
	return []any{
		&c.Guild, &c.Secret, &c.Season, &c.Rewrites,
		commaList[ids.Channel]{&c.Channels}, (*span)(&c.Clock), &c.Style, &c.Zone, commaList[string]{&c.RPSMoves},
	}
}

const clubColumns = "guild_id, secret, season, rewrites, channels, clock_ms, style, zone, rps_moves"

// Club returns a server's club. One that was never saved is in its first season.
func (s *Store) Club(ctx context.Context, guild ids.Guild) (Club, error) {
	club := Club{Guild: guild, Season: 1}
	err := s.queryRow(ctx, "SELECT "+clubColumns+" FROM clubs WHERE guild_id = ?", guild).Scan(club.fields()...)
	return club, optional(err)
}

// SaveClub stores a club that was read in the same transaction.
func (s *Store) SaveClub(ctx context.Context, club Club) error {
	return s.change(ctx, nil, "INSERT INTO clubs ("+clubColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (guild_id) DO UPDATE SET season = excluded.season, rewrites = excluded.rewrites,
			channels = excluded.channels, clock_ms = excluded.clock_ms, style = excluded.style,
			zone = excluded.zone, rps_moves = excluded.rps_moves`,
		club.fields()...)
}

// NameSeason keeps the name of a season that has closed.
func (s *Store) NameSeason(ctx context.Context, guild ids.Guild, number int, name string, closedAt time.Time) error {
	return s.change(ctx, nil, "INSERT INTO seasons (guild_id, number, name, closed_at) VALUES (?, ?, ?, ?)",
		guild, number, name, instant(closedAt))
}

// SeasonName is empty for a season that has not closed.
func (s *Store) SeasonName(ctx context.Context, guild ids.Guild, number int) (string, error) {
	var name string
	err := s.queryRow(ctx, "SELECT name FROM seasons WHERE guild_id = ? AND number = ?", guild, number).Scan(&name)
	return name, optional(err)
}
