package store

import (
	"context"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
)

// namesPerQuery is fixed, so that one prepared statement serves any number of members.
const namesPerQuery = 16

var selectNames = "SELECT member_id, display_name, username FROM names WHERE guild_id = ? AND member_id IN (?" + strings.Repeat(", ?", namesPerQuery-1) + ")"

// Names is the table of members' names. It implements [names.Table].
type Names struct{ db *Store }

// Names returns that table.
func (s *Store) Names() Names { return Names{s} }

// Of returns the stored names of some members.
func (t Names) Of(ctx context.Context, guild ids.Guild, members ...ids.Member) (names.List, error) {
	type entry struct {
		member ids.Member
		name   names.Name
	}
	into := func(e *entry) []any { return []any{&e.member, &e.name.Display, &e.name.Username} }
	found := names.List{}
	for some := range slices.Chunk(slices.Compact(slices.Sorted(slices.Values(members))), namesPerQuery) {
		args := []any{guild}
		for i := range namesPerQuery {
			args = append(args, some[i%len(some)])
		}
		for entry, err := range queryRows(ctx, t.db, into, selectNames, args...) {
			if err != nil {
				return nil, err
			}
			found[entry.member] = entry.name
		}
	}
	return found, nil
}

// Keep stores a name if its member plays in the server, and reports whether they do.
// It writes nothing if the name is there already.
func (t Names) Keep(ctx context.Context, guild ids.Guild, member ids.Member, name names.Name) (kept bool, err error) {
	switch stored, err := t.Of(ctx, guild, member); {
	case err != nil:
		return false, err
	case stored[member] == name:
		return true, nil
	}
	if plays, err := t.plays(ctx, guild, member); err != nil || !plays {
		return false, err
	}
	err = t.db.TransactIn(ctx, guild, func(tx *Store) (err error) {
		// An erasure may have come in between, and none can now.
		if kept, err = tx.Names().plays(ctx, guild, member); err != nil || !kept {
			return err
		}
		return tx.change(ctx, nil, `INSERT INTO names (member_id, guild_id, display_name, username) VALUES (?, ?, ?, ?)
			ON CONFLICT (member_id, guild_id) DO UPDATE SET display_name = excluded.display_name, username = excluded.username`,
			member, guild, name.Display, name.Username)
	})
	return kept, err
}

// plays is true of a member who has, or has had, a place in one of a server's games or tournaments.
// The pattern is an expression, for SQLite would parse the statement again for each one that is bound.
func (t Names) plays(ctx context.Context, guild ids.Guild, member ids.Member) (plays bool, err error) {
	err = t.db.queryRow(ctx, `SELECT EXISTS (SELECT 1 FROM names WHERE member_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM seats JOIN matches ON id = match_id WHERE member_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM last_games WHERE member_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM results WHERE first_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM results WHERE second_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM party_players WHERE member_id = $1 AND guild_id = $2)
		OR EXISTS (SELECT 1 FROM tournaments WHERE live AND guild_id = $2 AND draw LIKE '%"' || $1 || '"%')`,
		member, guild).Scan(&plays)
	return plays, err
}
