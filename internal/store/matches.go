package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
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
	return errors.Is(err, ErrExists) || errors.Is(err, ErrTooMany) || errors.Is(err, ErrDailyPlayed) || errors.As(err, new(SeatedError))
}

var (
	blank       = new(Match)
	selectMatch = "SELECT " + list(blank.allColumns(), "") + " FROM matches WHERE id = "
	insertMatch = "INSERT INTO matches (" + list(blank.allColumns(), "") + ", due_at) VALUES (" +
		strings.Repeat("?, ", len(blank.allColumns())) + "?) ON CONFLICT DO NOTHING"
	updateMatch = "UPDATE matches SET " + list(blank.changingColumns(), " = ?") +
		", due_at = ?, version = version + 1 WHERE id = ? AND version = ?"
)

// Match returns the match with the given id, or ErrNotFound.
func (s *Store) Match(ctx context.Context, id ids.Match) (*Match, error) {
	return scanMatch(s.queryRow(ctx, selectMatch+"?"+s.holdingRow(), id))
}

// MatchOf returns the match that ties a member up in a channel, or ErrNotFound.
func (s *Store) MatchOf(ctx context.Context, channel ids.Channel, member ids.Member) (*Match, error) {
	return scanMatch(s.queryRow(ctx,
		selectMatch+"(SELECT match_id FROM seats WHERE member_id = ? AND channel_id = ?)"+s.holdingRow(), member, channel))
}

// MatchesOf lists the matches that tie a member up, in all channels.
func (s *Store) MatchesOf(ctx context.Context, member ids.Member) ([]ids.Match, error) {
	return queryColumn[ids.Match](ctx, s, "SELECT match_id FROM seats WHERE member_id = ?", member)
}

func scanMatch(row row) (*Match, error) {
	match := new(Match)
	err := row.Scan(fields(match.allColumns())...)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	if err != nil {
		return nil, fmt.Errorf("reading a match: %w", err)
	}
	match.seated = match.tiedUp()
	return match, nil
}

// Create stores a new match. It can fail with ErrExists, ErrTooMany,
// ErrDailyPlayed or a SeatedError.
func (s *Store) Create(ctx context.Context, match *Match) error {
	err := s.TransactIn(ctx, match.Guild, func(tx *Store) error {
		err := tx.write(ctx, match, ErrExists, insertMatch, fields(match.allColumns(), instant(match.DueAt())))
		if err != nil || match.Rules.Daily == "" {
			return err
		}
		return tx.change(ctx, ErrDailyPlayed,
			"INSERT INTO daily_runs (member_id, guild_id, kind, day, match_id) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
			match.Players[match.Challenger].Member, match.Guild, match.Rules.Kind, match.Rules.Daily, match.ID)
	})
	if err != nil {
		match.seated = [2]ids.Member{}
	}
	return err
}

// Save stores a match unless it has changed since it was read, which is
// ErrConflict. It can also fail with ErrTooMany or a SeatedError.
func (s *Store) Save(ctx context.Context, match *Match) error {
	err := s.write(ctx, match, ErrConflict, updateMatch,
		fields(match.changingColumns(), instant(match.DueAt()), match.ID, match.Version))
	if err == nil {
		match.Version++
	}
	return err
}

// write runs a statement on a match's row and keeps its seats in step.
func (s *Store) write(ctx context.Context, match *Match, unchanged error, statement string, args []any) error {
	wanted := match.tiedUp()
	if wanted == match.seated {
		return s.change(ctx, unchanged, statement, args...)
	}
	err := s.TransactIn(ctx, match.Guild, func(tx *Store) error {
		if err := tx.change(ctx, unchanged, statement, args...); err != nil {
			return err
		}
		for seat := range wanted {
			if err := tx.reseat(ctx, match, match.seated[seat], wanted[seat]); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		match.seated = wanted
	}
	return err
}

func (s *Store) reseat(ctx context.Context, match *Match, before, after ids.Member) error {
	switch after {
	case before:
		return nil
	case "":
		return s.change(ctx, nil, "DELETE FROM seats WHERE member_id = ? AND channel_id = ?", before, match.room())
	}
	err := s.change(ctx, SeatedError{after},
		"INSERT INTO seats (member_id, channel_id, match_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
		after, match.room(), match.ID)
	if err != nil || match.Fixture.Tournament != "" {
		return err
	}
	var open int
	if err := s.queryRow(ctx, "SELECT count(*) FROM seats WHERE member_id = ?", after).Scan(&open); err != nil {
		return err
	}
	if open > MaxOpenMatches {
		return ErrTooMany
	}
	return nil
}
