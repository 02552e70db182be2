package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// Tournament is one tournament and the message that shows it. It is changed
// only inside a transaction that has read it.
type Tournament struct {
	ID        ids.Match
	Guild     ids.Guild
	Channel   ids.Channel
	CreatedAt time.Time
	// Rules are those of its matches.
	Rules Rules
	Host  ids.Member
	// Draw holds the entrants, pairings and results, as JSON.
	Draw   string
	Live   bool
	Screen Screen
	DueAt  time.Time
	// ExpiresAt is when a lobby or a pause lapses. It is zero at other times.
	ExpiresAt time.Time
	// Podium is the message that shows the podium, once there is one.
	Podium string
	// OrderToken can follow up the host's last order, until OrderTokenExpiry.
	OrderToken       string
	OrderTokenExpiry time.Time
}

// Fixture ties a match to a table of a tournament. It is zero for a casual match.
type Fixture struct {
	Tournament ids.Match
	Serial     int
	TieBreak   bool
	Caption    string
}

// TournamentRoom is where the seats at a channel's tournament matches are kept.
// They are apart from the channel's own, so that an entrant who is called in the
// middle of a casual game loses neither.
func TournamentRoom(c ids.Channel) ids.Channel { return c + "/tournament" }

func (t *Tournament) fixedColumns() []column {
	return []column{
		{"id", &t.ID},
		{"guild_id", &t.Guild},
		{"channel_id", &t.Channel},
		{"created_at", (*instant)(&t.CreatedAt)},
		{"kind", &t.Rules.Kind},
		{"revision", &t.Rules.Revision},
		{"best_of", &t.Rules.BestOf},
		{"clock_ms", (*span)(&t.Rules.Clock)},
		{"style", &t.Rules.Style},
	}
}

func (t *Tournament) changingColumns() []column {
	return append(t.Screen.columns(), []column{
		{"options", &t.Rules.Options},
		{"host_id", &t.Host},
		{"draw", &t.Draw},
		{"live", &t.Live},
		{"due_at", (*instant)(&t.DueAt)},
		{"expires_at", (*instant)(&t.ExpiresAt)},
		{"podium_id", &t.Podium},
		{"order_token", &t.OrderToken},
		{"order_token_expiry", (*instant)(&t.OrderTokenExpiry)},
	}...)
}

func (t *Tournament) allColumns() []column { return append(t.fixedColumns(), t.changingColumns()...) }

// Tournament returns the tournament with the given id, or ErrNotFound.
func (s *Store) Tournament(ctx context.Context, id ids.Match) (*Tournament, error) {
	return s.findTournament(ctx, "id = ?", string(id))
}

// TournamentIn returns a channel's latest tournament, or ErrNotFound.
func (s *Store) TournamentIn(ctx context.Context, channel ids.Channel) (*Tournament, error) {
	return s.findTournament(ctx, "channel_id = ? ORDER BY created_at DESC, id DESC LIMIT 1", string(channel))
}

func (s *Store) findTournament(ctx context.Context, where, key string) (*Tournament, error) {
	t := new(Tournament)
	err := s.queryRow(ctx, "SELECT "+list(t.allColumns(), "")+" FROM tournaments WHERE "+where+s.holdingRow(), key).Scan(fields(t.allColumns())...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	return t, err
}

// CreateTournament fails with ErrExists if the channel has a live one.
func (s *Store) CreateTournament(ctx context.Context, t *Tournament) error {
	columns := t.allColumns()
	return s.change(ctx, ErrExists, "INSERT INTO tournaments ("+list(columns, "")+") VALUES ("+
		strings.Repeat("?, ", len(columns)-1)+"?) ON CONFLICT DO NOTHING", fields(columns)...)
}

// SaveTournament stores a tournament that was read in the same transaction.
func (s *Store) SaveTournament(ctx context.Context, t *Tournament) error {
	columns := t.changingColumns()
	return s.change(ctx, ErrNotFound, "UPDATE tournaments SET "+list(columns, " = ?")+" WHERE id = ?", fields(columns, t.ID)...)
}

// LiveFixtures lists the tournament matches being played in a channel.
func (s *Store) LiveFixtures(ctx context.Context, channel ids.Channel) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, s, "SELECT DISTINCT match_id FROM seats WHERE channel_id = ? ORDER BY match_id", TournamentRoom(channel))
}

// GuildOfTournament is empty if there is no such tournament.
func (s *Store) GuildOfTournament(ctx context.Context, id ids.Match) (guild ids.Guild, err error) {
	err = s.queryRow(ctx, "SELECT guild_id FROM tournaments WHERE id = ?", id).Scan(&guild)
	return guild, optional(err)
}

// LiveTournamentsOf lists the unfinished tournaments that a member hosts or has entered.
func (s *Store) LiveTournamentsOf(ctx context.Context, member ids.Member) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, s, "SELECT id FROM tournaments WHERE live AND (host_id = ? OR draw LIKE ?)", member, `%"`+string(member)+`"%`)
}

// PostponeTournament moves the time at which a tournament is due, unless that has changed since it was read.
func (s *Store) PostponeTournament(ctx context.Context, t *Tournament, to time.Time) error {
	return s.change(ctx, nil, "UPDATE tournaments SET due_at = ? WHERE id = ? AND due_at = ?", instant(to), t.ID, instant(t.DueAt))
}

// IsFirstSince is true if no other tournament was opened in t's channel between then and t.
func (s *Store) IsFirstSince(ctx context.Context, t *Tournament, then time.Time) (bool, error) {
	var others int
	err := s.queryRow(ctx, "SELECT count(*) FROM tournaments WHERE channel_id = ? AND created_at >= ? AND id <> ?",
		t.Channel, instant(then), t.ID).Scan(&others)
	return others == 0, err
}

// PausedDuels lists a channel's casual duels whose clocks are stopped.
func (s *Store) PausedDuels(ctx context.Context, channel ids.Channel) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, s,
		"SELECT id FROM matches WHERE id IN (SELECT match_id FROM seats WHERE channel_id = ?) AND phase = ? AND mode = ''", channel, Paused)
}
