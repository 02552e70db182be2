package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// Action is something that a manager, or a tournament's host, did.
type Action struct {
	// Number counts a server's actions from 1. [Actions.Add] assigns it.
	Number    int64
	At        time.Time
	By        ids.Member
	ByManager bool
	// What has several deeds if several settings changed at once.
	What []Deed
}

func (a *Action) columns() []column {
	return []column{
		{"number", &a.Number},
		{"done_at", (*instant)(&a.At)},
		{"member_id", &a.By},
		{"by_manager", &a.ByManager},
		{"what", (*deedList)(&a.What)},
	}
}

func (a *Action) fields() []any { return fields(a.columns()) }

// Actions is the log of what managers and hosts did.
type Actions struct{ db *Store }

// Actions returns that table.
func (s *Store) Actions() Actions { return Actions{s} }

// Add appends to a server's log.
func (t Actions) Add(ctx context.Context, guild ids.Guild, action Action) error {
	return t.db.change(ctx, nil, `
		INSERT INTO actions (guild_id, number, done_at, member_id, by_manager, what)
		VALUES (?, (SELECT coalesce(max(number), 0) + 1 FROM actions WHERE guild_id = ?), ?, ?, ?, ?)`,
		guild, guild, instant(action.At), action.By, action.ByManager, deedList(action.What))
}

// With returns a server's actions that include a kind of deed, oldest first.
func (t Actions) With(ctx context.Context, guild ids.Guild, code DeedCode) ([]Action, error) {
	return queryAll(ctx, t.db, (*Action).fields,
		"SELECT "+list(new(Action).columns(), "")+" FROM actions WHERE guild_id = ? AND what LIKE ? ORDER BY number",
		guild, `%"code":"`+string(code)+`"%`)
}

// LogPlace is where to read a server's actions from. The zero place is the newest of them all.
type LogPlace struct {
	ManagersOnly bool
	// Beyond is the number of the last action that is not wanted, or 0.
	Beyond int64
	// Forwards reads towards the present instead of the past.
	Forwards bool
}

// From returns some of a server's actions, the nearest to a place first.
func (t Actions) From(ctx context.Context, guild ids.Guild, from LogPlace, limit int) ([]Action, error) {
	query := "SELECT " + list(new(Action).columns(), "") + " FROM actions WHERE guild_id = ?"
	if from.ManagersOnly {
		query += " AND by_manager"
	}
	switch {
	case from.Forwards:
		query += " AND number > ? ORDER BY number"
	case from.Beyond == 0:
		query += " AND number > ? ORDER BY number DESC"
	default:
		query += " AND number < ? ORDER BY number DESC"
	}
	return queryAll(ctx, t.db, (*Action).fields, query+" LIMIT ?", guild, from.Beyond, limit)
}
