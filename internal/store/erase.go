package store

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
)

// ErrBeingErased refuses a new game or tournament, which the erasure might miss.
var ErrBeingErased = locale.Refuse("erase.underway")

// A guildTable holds a server's rows under its guild_id, and can have many.
type guildTable struct {
	name string
	// key picks one row. If an index finds a server's rows, it is in that index's order.
	key string
	// searchBy is set if none does. It is the column by which all rows are gone through.
	searchBy string
}

// guildTables begins with what members see. Names come last, since the others could bring them back.
var guildTables = []guildTable{
	{name: "standings", key: "guild_id, season, kind, member_id"},
	{name: "high_scores", key: "guild_id, season, kind, mode, member_id"},
	{name: "honours", key: "guild_id, season, kind, measure, mode, tournament_id, member_id"},
	{name: "daily_runs", key: "guild_id, kind, day, member_id"},
	{name: "party_players", key: "guild_id, number, seat"},
	{name: "results", key: "guild_id, number"},
	{name: "actions", key: "guild_id, number"},
	{name: "announcements", key: "id"},
	{name: "matches", key: "id", searchBy: "id"},
	{name: "tournaments", key: "id", searchBy: "id"},
	{name: "rivalries", key: "member_id, guild_id, season, kind, rival_id", searchBy: "member_id"},
	{name: "last_games", key: "member_id, guild_id, kind", searchBy: "member_id"},
	{name: "names", key: "member_id, guild_id", searchBy: "member_id"},
}

// erasedLast have few rows of a server, or can gain some while it is erased. Its row
// in command_guilds is the host's setting, without which the commands could not be removed.
var erasedLast = []string{"announcements", "actions", "honours", "role_holders", "club_faults", "seasons", "used_limits", "unnamed", "clubs"}

// DueIn counts a server's matches and tournaments that come due by a given time.
func (s *Store) DueIn(ctx context.Context, guild ids.Guild, by time.Time) (count int, err error) {
	const waiting = " WHERE guild_id = ? AND due_at > 0 AND due_at <= ?)"
	err = s.queryRow(ctx, "SELECT (SELECT count(*) FROM matches"+waiting+" + (SELECT count(*) FROM tournaments"+waiting,
		guild, instant(by), guild, instant(by)).Scan(&count)
	return count, err
}

// Erasure deletes all that is stored about a server, a few rows at a time.
type Erasure struct {
	db    *Store
	guild ids.Guild
}

// Erasure returns one for a transaction on that server.
func (s *Store) Erasure(guild ids.Guild) Erasure { return Erasure{s, guild} }

const dropOtherJobs = "DELETE FROM jobs WHERE guild_id = $1 AND kind NOT IN ('" + string(EraseServer) + "', '" + string(ForgetMember) + "')"

// Begin deletes whatever is live, and so could add rows. It returns where to go on from.
func (e Erasure) Begin(ctx context.Context) (Bookmark, error) {
	return Bookmark{Table: guildTables[0].name}, e.run(ctx,
		"DELETE FROM matches WHERE id IN ("+liveInGuild+")",
		"DELETE FROM seats WHERE NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND guild_id <> $1)",
		"DELETE FROM tournaments WHERE guild_id = $1 AND live",
		"DELETE FROM announcements WHERE guild_id = $1 AND due_at > 0",
		dropOtherJobs)
}

// searchedPerRow is how many rows can be passed over in the time that deleting one takes.
const searchedPerRow = 20

// Continue deletes up to limit rows, and returns where to go on from. That is zero once Finish is all that is left.
func (e Erasure) Continue(ctx context.Context, at Bookmark, limit int) (next Bookmark, err error) {
	i := slices.IndexFunc(guildTables, func(t guildTable) bool { return t.name == at.Table })
	table, within, args := guildTables[i], "", []any{e.guild}
	var last string
	if table.searchBy != "" {
		if last, err = e.db.keyAhead(ctx, at, table.searchBy, limit*searchedPerRow); err != nil {
			return at, err
		}
		within, args = " AND "+table.searchBy+" > ? AND "+table.searchBy+" <= ?", append(args, at.Key, last)
	}
	deleted, err := e.db.changeSome(ctx, "DELETE FROM "+table.name+" WHERE ("+table.key+") IN (SELECT "+table.key+" FROM "+table.name+
		" WHERE guild_id = ?"+within+" ORDER BY "+table.key+" LIMIT ?)", append(args, limit)...)
	switch {
	case err != nil, deleted == limit:
		return at, err
	case last != "":
		return Bookmark{at.Table, last}, nil
	case i+1 < len(guildTables):
		return Bookmark{Table: guildTables[i+1].name}, nil
	default:
		return Bookmark{}, nil
	}
}

// Finish deletes the club itself.
func (e Erasure) Finish(ctx context.Context) error {
	statements := []string{dropOtherJobs}
	for _, table := range erasedLast {
		statements = append(statements, "DELETE FROM "+table+" WHERE guild_id = $1")
	}
	return e.run(ctx, statements...)
}

func (e Erasure) run(ctx context.Context, statements ...string) error {
	for _, statement := range statements {
		if err := e.db.change(ctx, nil, statement, e.guild); err != nil {
			return err
		}
	}
	return nil
}

// refuseIfErasing belongs in the transaction that adds a match or a tournament.
func (s *Store) refuseIfErasing(ctx context.Context, guild ids.Guild) error {
	erasing, err := s.Jobs().Underway(ctx, EraseServer, guild)
	if erasing {
		return ErrBeingErased
	}
	return err
}
