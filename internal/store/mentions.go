package store

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// FirstMentions is where the search for a member's mentions begins.
var FirstMentions = Bookmark{Table: "matches"}

// Mention is a match or a tournament that names a member. An index of these would slow every move.
type Mention struct {
	Guild      ids.Guild
	match      ids.Match
	tournament ids.Tournament
}

// MentionsOf searches some rows beyond a bookmark, and returns what it found, by
// server, and the next bookmark. That is zero when all have been searched.
func (s *Store) MentionsOf(ctx context.Context, member ids.Member, at Bookmark, rows int) (found []Mention, next Bookmark, err error) {
	last, err := s.keyAhead(ctx, at, "id", rows)
	switch {
	case err != nil:
		return nil, at, err
	case last == "" && at.Table == "matches":
		return nil, Bookmark{Table: "tournaments"}, nil
	case last == "":
		return nil, Bookmark{}, nil
	case at.Table == "matches":
		found, err = queryAll(ctx, s, func(m *Mention) []any { return []any{&m.Guild, &m.match} },
			"SELECT guild_id, id FROM matches WHERE id > ? AND id <= ? AND ',' || players LIKE ? ORDER BY guild_id",
			at.Key, last, "%,"+string(member)+":%")
	default:
		found, err = queryAll(ctx, s, func(m *Mention) []any { return []any{&m.Guild, &m.tournament} },
			"SELECT guild_id, id FROM tournaments WHERE id > $2 AND id <= $3 AND "+inTournament+" ORDER BY guild_id", member, at.Key, last)
	}
	return found, Bookmark{at.Table, last}, err
}

// These take the member as $1 and the alias as $2.
const (
	inTournament       = `(host_id = $1 OR draw LIKE '%"' || $1 || '"%')`
	renameInTournament = `UPDATE tournaments SET host_id = CASE WHEN host_id = $1 THEN $2 ELSE host_id END,
		draw = replace(draw, '"' || $1 || '"', '"' || $2 || '"') WHERE ` + inTournament
)

// InMention renames the member, unless they are still playing there. That is left to [Renaming.Finish].
func (r Renaming) InMention(ctx context.Context, m Mention) (stillPlaying bool, err error) {
	if m.tournament != "" {
		renamed, err := r.db.changeSome(ctx, renameInTournament+" AND id = $3 AND NOT live", r.member, r.alias, m.tournament)
		return renamed == 0, err
	}
	live, err := r.db.Matches().LiveOf(ctx, r.member)
	if err != nil || slices.Contains(live, m.match) {
		return true, err
	}
	return false, r.inMatch(ctx, m.match)
}

func (r Renaming) inMatch(ctx context.Context, id ids.Match) error {
	m, err := r.db.Matches().Get(ctx, id)
	if errors.Is(err, ErrNotFound) {
		return nil // It was deleted after it was found.
	}
	if err != nil {
		return err
	}
	seat, named := m.SeatOf(r.member)
	if !named {
		return nil
	}
	was := m.Players[seat]
	m.Players[seat] = match.Player{Member: r.alias, Invited: was.Invited, Out: was.Out}
	if m.Winner == r.member {
		m.Winner = r.alias
	}
	return r.db.Matches().Save(ctx, m)
}
