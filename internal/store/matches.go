package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// MaxOpenMatches is how many games and challenges one member may have at once,
// over all channels.
const MaxOpenMatches = 100

// Errors that callers act on.
var (
	ErrNotFound = errors.New("no such match")
	ErrExists   = errors.New("the match exists already")
	ErrConflict = errors.New("the match was changed by someone else")
	ErrTooMany  = errors.New("the member has too many open matches")

	ErrDailyPlayed = errors.New("the member has had the day's counted run")
)

// SeatedError says that a member already has a live match in the channel.
type SeatedError struct{ Member ids.Member }

func (e SeatedError) Error() string { return fmt.Sprintf("member %s is in another match", e.Member) }

// IsRefusal is true of the errors with which Create declines, as opposed to fails.
func IsRefusal(err error) bool {
	return errors.Is(err, ErrExists) || errors.Is(err, ErrTooMany) || errors.Is(err, ErrDailyPlayed) ||
		errors.Is(err, ErrBeingErased) || errors.Is(err, ErrBeingForgotten) || errors.As(err, new(SeatedError))
}

// Matches is the table of matches, with the seats that tie members up in them.
type Matches struct{ db *Store }

// Matches returns that table.
func (s *Store) Matches() Matches { return Matches{s} }

var (
	blankMatch  = new(match.Record)
	selectMatch = "SELECT " + list(matchColumns(blankMatch), "") + " FROM matches WHERE id = "
	insertMatch = insertInto("matches", append(matchColumns(blankMatch), column{name: "due_at"})) + " ON CONFLICT DO NOTHING"
	updateMatch = updateOfMatch(changingMatchColumns(blankMatch))
	updateMove  = updateOfMatch(appendMoveColumns(nil, blankMatch))
)

func updateOfMatch(columns []column) string {
	return "UPDATE matches SET " + list(columns, " = ?") + ", due_at = ?, version = version + 1 WHERE id = ? AND version = ?"
}

// Get returns a match, or ErrNotFound.
func (t Matches) Get(ctx context.Context, id ids.Match) (*match.Record, error) {
	return t.find(ctx, "?", id)
}

// find returns the match whose id an expression gives.
func (t Matches) find(ctx context.Context, id string, args ...any) (*match.Record, error) {
	m := new(match.Record)
	err := t.db.queryRow(ctx, selectMatch+id+t.db.holdingRow(), args...).Scan(fields(matchColumns(m))...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, fmt.Errorf("reading a match: %w", err)
	}
	m.Seated = m.TiedUp()
	return m, nil
}

// Create stores a new match. It can fail with ErrExists, ErrTooMany,
// ErrDailyPlayed, ErrBeingErased, ErrBeingForgotten or a SeatedError.
func (t Matches) Create(ctx context.Context, m *match.Record) error {
	err := t.db.TransactIn(ctx, m.Guild, func(tx *Store) error {
		if err := tx.refuseIfErasing(ctx, m.Guild); err != nil {
			return err
		}
		err := tx.Matches().write(ctx, m, ErrExists, insertMatch, fields(matchColumns(m), instant(m.DueAt())))
		if err != nil || m.Rules.Daily == "" {
			return err
		}
		return tx.change(ctx, ErrDailyPlayed,
			"INSERT INTO daily_runs (member_id, guild_id, kind, day, match_id) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
			m.Member(m.Opener), m.Guild, m.Rules.Game, m.Rules.Daily, m.ID)
	})
	if err != nil {
		m.Seated = nil
	}
	return err
}

// Save stores a match unless it has changed since it was read, which is
// ErrConflict. It can also fail with ErrTooMany, ErrBeingForgotten or a SeatedError.
func (t Matches) Save(ctx context.Context, m *match.Record) error {
	return t.update(ctx, m, updateMatch, changingMatchColumns(m))
}

// SaveChanges is Save for a caller who has the same version of the match as it was
// before the changes. An ordinary move then writes a third of the columns.
func (t Matches) SaveChanges(ctx context.Context, before, m *match.Record) error {
	var was, is [roomForColumns]column
	if !slices.EqualFunc(appendRareColumns(was[:0], before), appendRareColumns(is[:0], m), sameValue) {
		return t.Save(ctx, m)
	}
	return t.update(ctx, m, updateMove, appendMoveColumns(is[:0], m))
}

func (t Matches) update(ctx context.Context, m *match.Record, statement string, columns []column) error {
	err := t.write(ctx, m, ErrConflict, statement, fields(columns, instant(m.DueAt()), m.ID, m.Version))
	if err == nil {
		m.Version++
	}
	return err
}

// write runs a statement on a match's row and keeps its seats in step.
func (t Matches) write(ctx context.Context, m *match.Record, unchanged error, statement string, args []any) error {
	wanted := m.TiedUp()
	if slices.Equal(wanted, m.Seated) {
		return t.db.change(ctx, unchanged, statement, args...)
	}
	err := t.db.TransactIn(ctx, m.Guild, func(tx *Store) error {
		if err := tx.change(ctx, unchanged, statement, args...); err != nil {
			return err
		}
		return tx.Matches().reseat(ctx, m, wanted)
	})
	if err == nil {
		m.Seated = wanted
	}
	return err
}
