package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/tournament"
)

// Tournaments is the table of tournaments. One is changed only inside a transaction that has read it.
type Tournaments struct{ db *Store }

// Tournaments returns that table.
func (s *Store) Tournaments() Tournaments { return Tournaments{s} }

func changingTournamentColumns(r *tournament.Record) []column {
	return append(screenColumns(&r.Screen), []column{
		{"options", &r.Rules.Options},
		{"host_id", &r.Host},
		{"draw", (*pairingsJSON)(&r.Tournament)},
		{"live", new(!r.Over())},
		{"due_at", (*instant)(&r.DueAt)},
		{"expires_at", (*instant)(&r.ExpiresAt)},
		{"podium_id", &r.PodiumMessage},
		{"order_token", &r.OrderToken.Value},
		{"order_token_expiry", (*instant)(&r.OrderToken.Expiry)},
	}...)
}

func tournamentColumns(r *tournament.Record) []column {
	return slices.Concat(rulesColumns(&r.Rules), changingTournamentColumns(r), []column{
		{"id", &r.ID},
		{"league", new(r.IsLeague())},
		{"guild_id", &r.Guild},
		{"channel_id", &r.Channel},
		{"created_at", (*instant)(&r.CreatedAt)},
	})
}

// pairingsJSON holds the entrants, pairings and results.
type pairingsJSON tournament.Tournament

func (p *pairingsJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(p)
	return string(text), err
}

func (p *pairingsJSON) Scan(src any) error {
	text, err := scanned[string](src)
	return cmp.Or(err, json.Unmarshal([]byte(text), p))
}

// Get returns a tournament, or ErrNotFound.
func (t Tournaments) Get(ctx context.Context, id ids.Tournament) (*tournament.Record, error) {
	return t.find(ctx, "id = ?", string(id))
}

// LatestIn returns a channel's latest tournament that is no league, or ErrNotFound.
func (t Tournaments) LatestIn(ctx context.Context, channel ids.Channel) (*tournament.Record, error) {
	return t.find(ctx, "channel_id = ? AND NOT league ORDER BY created_at DESC, id DESC LIMIT 1", string(channel))
}

// LatestLeagueIn returns a channel's latest league, or ErrNotFound.
func (t Tournaments) LatestLeagueIn(ctx context.Context, channel ids.Channel) (*tournament.Record, error) {
	return t.find(ctx, "channel_id = ? AND league ORDER BY created_at DESC, id DESC LIMIT 1", string(channel))
}

func (t Tournaments) find(ctx context.Context, where, key string) (*tournament.Record, error) {
	r := new(tournament.Record)
	columns := tournamentColumns(r)
	err := t.db.queryRow(ctx, "SELECT "+list(columns, "")+" FROM tournaments WHERE "+where+t.db.holdingRow(), key).Scan(fields(columns)...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	return r, err
}

// Create fails with ErrExists if the channel has a live one of its kind: a league, or any other.
// It can also fail with ErrBeingErased.
func (t Tournaments) Create(ctx context.Context, r *tournament.Record) error {
	return t.db.TransactIn(ctx, r.Guild, func(tx *Store) error {
		if err := tx.refuseIfErasing(ctx, r.Guild); err != nil {
			return err
		}
		columns := tournamentColumns(r)
		return tx.change(ctx, ErrExists, insertInto("tournaments", columns)+" ON CONFLICT DO NOTHING", fields(columns)...)
	})
}

// Save stores a tournament that was read in the same transaction.
func (t Tournaments) Save(ctx context.Context, r *tournament.Record) error {
	columns := changingTournamentColumns(r)
	return t.db.change(ctx, ErrNotFound, "UPDATE tournaments SET "+list(columns, " = ?")+" WHERE id = ?", fields(columns, r.ID)...)
}

// Postpone moves the time at which a tournament is due, unless that has changed since it was read.
func (t Tournaments) Postpone(ctx context.Context, id ids.Tournament, from, to time.Time) error {
	return t.db.change(ctx, nil, "UPDATE tournaments SET due_at = ? WHERE id = ? AND due_at = ?", instant(to), id, instant(from))
}

// GuildOf is empty if there is no such tournament.
func (t Tournaments) GuildOf(ctx context.Context, id ids.Tournament) (guild ids.Guild, err error) {
	err = t.db.queryRow(ctx, "SELECT guild_id FROM tournaments WHERE id = ?", id).Scan(&guild)
	return guild, optional(err)
}

// LiveOf lists the unfinished tournaments that a member hosts or has entered.
func (t Tournaments) LiveOf(ctx context.Context, member ids.Member) ([]ids.Tournament, error) {
	return queryColumn[ids.Tournament](ctx, t.db, "SELECT id FROM tournaments WHERE live AND "+inTournament, member)
}

// LiveIn lists a server's lobbies and unfinished tournaments.
func (t Tournaments) LiveIn(ctx context.Context, guild ids.Guild) ([]ids.Tournament, error) {
	return queryColumn[ids.Tournament](ctx, t.db, "SELECT id FROM tournaments WHERE live AND guild_id = ?", guild)
}

// IsFirstSince is true if no other tournament has been opened in its channel since a given time.
func (t Tournaments) IsFirstSince(ctx context.Context, r *tournament.Record, then time.Time) (bool, error) {
	var others int
	err := t.db.queryRow(ctx, "SELECT count(*) FROM tournaments WHERE channel_id = ? AND created_at >= ? AND id <> ? AND NOT league",
		r.Channel, instant(then), r.ID).Scan(&others)
	return others == 0, err
}
