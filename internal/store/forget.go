package store

import (
	"context"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
)

// ErrBeingForgotten refuses a member a new game, which would be rated on a record that is about to go.
var ErrBeingForgotten = locale.Refuse("forget.wait")

// remembered is the condition that leaves erased members out of a table.
const remembered = "member_id NOT LIKE '" + ids.AliasPrefix + "%'"

// Renaming replaces a member's id with an alias in one server, a few rows at a
// time. Their games stay, because their opponents' ratings are built on them.
type Renaming struct {
	db            *Store
	guild         ids.Guild
	member, alias ids.Member
}

// Renaming returns one for a transaction on that server.
func (s *Store) Renaming(guild ids.Guild, member, alias ids.Member) Renaming {
	return Renaming{s, guild, member, alias}
}

// renameSome takes the member, the alias, the server and the most rows to change.
func renameSome(table, column, key, condition string) string {
	return "UPDATE " + table + " SET " + column + " = $2 WHERE (" + key + ") IN (SELECT " + key + " FROM " + table +
		" WHERE " + column + " = $1 AND guild_id = $3" + condition + " LIMIT $4)"
}

// renamesInHistory each return the rows' matches, for one may have ended since the search for mentions.
var renamesInHistory = []string{
	renameSome("results", "first_id", "guild_id, number", "") + " RETURNING match_id",
	renameSome("results", "second_id", "guild_id, number", "") + " RETURNING match_id",
	renameSome("party_players", "member_id", "guild_id, number, seat", "") + ` RETURNING coalesce(
		(SELECT match_id FROM results r WHERE r.guild_id = party_players.guild_id AND r.number = party_players.number), '')`,
	renameSome("actions", "member_id", "guild_id, number", "") + " RETURNING ''",
}

// InHistory renames up to limit rows that no game will look at again, and counts them.
// The days from recent onwards are left alone, because their limits may still apply.
func (r Renaming) InHistory(ctx context.Context, recent string, limit int) (rows int, err error) {
	for _, statement := range renamesInHistory {
		matches, err := changeReturning(ctx, r.db, only[ids.Match], statement, r.member, r.alias, r.guild, limit)
		for _, id := range matches {
			if err == nil && id != "" {
				err = r.inMatch(ctx, id)
			}
		}
		if err != nil || len(matches) > 0 {
			return len(matches), err
		}
	}
	rows, err = r.db.changeSome(ctx, renameSome("daily_runs", "member_id", "match_id", " AND day < $5"), r.member, r.alias, r.guild, limit, recent)
	if err != nil || rows > 0 {
		return rows, err
	}
	return r.inRivalries(ctx, " AND day < ? LIMIT ?", recent, limit)
}

func (r Renaming) inRivalries(ctx context.Context, condition string, args ...any) (int, error) {
	rivalries, err := queryAll(ctx, r.db, (*Rivalry).fields,
		"SELECT "+rivalryColumns+" FROM rivalries WHERE member_id = ? AND guild_id = ?"+condition, append([]any{r.member, r.guild}, args...)...)
	for _, own := range rivalries {
		if err == nil {
			err = r.db.Rivalries().handOver(ctx, own, r.alias)
		}
	}
	return len(rivalries), err
}

// Finish renames or deletes what games build on, and whatever the member is playing in, all
// at once. Until then a game of theirs counts as before, and from then on they start afresh.
// Call it in the transaction in which InHistory finds no more.
func (r Renaming) Finish(ctx context.Context) error {
	live, err := queryColumn[ids.Match](ctx, r.db, "SELECT id FROM seats JOIN matches ON id = match_id WHERE member_id = ? AND guild_id = ?", r.member, r.guild)
	if err != nil {
		return err
	}
	for _, id := range live {
		if err := r.inMatch(ctx, id); err != nil {
			return err
		}
	}
	if _, err := r.inRivalries(ctx, ""); err != nil {
		return err
	}
	for _, table := range renamedLast {
		if err := r.db.change(ctx, nil, "UPDATE "+table+" SET member_id = ? WHERE member_id = ? AND guild_id = ?", r.alias, r.member, r.guild); err != nil {
			return err
		}
	}
	for _, table := range deletedLast {
		if err := r.db.change(ctx, nil, "DELETE FROM "+table+" WHERE member_id = ? AND guild_id = ?", r.member, r.guild); err != nil {
			return err
		}
	}
	return r.db.change(ctx, nil, renameInTournament+" AND guild_id = $3 AND live", r.member, r.alias, r.guild)
}

var (
	renamedLast = []string{"standings", "high_scores", "honours", "daily_runs"}
	deletedLast = []string{"role_holders", "names", "unnamed", "last_games"}
)

// NextGuild returns the first server after this one that knows the member, or nothing.
func (r Renaming) NextGuild(ctx context.Context) (next ids.Guild, err error) {
	places := []string{
		"results WHERE first_id = $1", "results WHERE second_id = $1",
		"seats JOIN matches ON id = match_id WHERE member_id = $1", "tournaments WHERE live AND " + inTournament,
	}
	for _, tables := range [][]string{{"party_players", "actions", "rivalries"}, renamedLast, deletedLast} {
		for _, table := range tables {
			places = append(places, table+" WHERE member_id = $1")
		}
	}
	for i, place := range places {
		places[i] = "SELECT min(guild_id) AS next FROM " + place + " AND guild_id > $2"
	}
	err = r.db.queryRow(ctx, "SELECT coalesce(min(next), '') FROM ("+strings.Join(places, " UNION ALL ")+") AS firsts", r.member, r.guild).Scan(&next)
	return next, err
}
