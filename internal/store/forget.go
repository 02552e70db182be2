package store

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// remembered is the condition that leaves erased members out of a table.
const remembered = "member_id NOT LIKE '" + ids.AliasPrefix + "%'"

// renames each take the alias and then the member.
var renames = []string{
	"UPDATE seats SET member_id = ? WHERE member_id = ?",
	"UPDATE results SET first_id = ? WHERE first_id = ?",
	"UPDATE results SET second_id = ? WHERE second_id = ?",
	"UPDATE party_players SET member_id = ? WHERE member_id = ?",
	"UPDATE standings SET member_id = ? WHERE member_id = ?",
	`UPDATE rivalries SET rival_id = ? WHERE (member_id, guild_id, season, kind, rival_id) IN
		(SELECT rival_id, guild_id, season, kind, member_id FROM rivalries WHERE member_id = ?)`,
	"UPDATE rivalries SET member_id = ? WHERE member_id = ?",
	"UPDATE high_scores SET member_id = ? WHERE member_id = ?",
	"UPDATE honours SET member_id = ? WHERE member_id = ?",
	"UPDATE daily_runs SET member_id = ? WHERE member_id = ?",
	"UPDATE tournaments SET host_id = ? WHERE host_id = ?",
	`UPDATE tournaments SET draw = replace(draw, '"' || $2 || '"', '"' || $1 || '"') WHERE draw LIKE '%"' || $2 || '"%'`,
	"UPDATE actions SET member_id = ? WHERE member_id = ?",
}

// Forget replaces a member's id, everywhere, with a random alias, and deletes their names. Their
// games stay, because their opponents' ratings are built on them. What
// has to be done while the id is still there runs first, in the same transaction.
func (s *Store) Forget(ctx context.Context, member ids.Member, first func(tx *Store) error) error {
	if member == "" {
		return errors.New("no member to forget") // The empty id stands for every empty seat.
	}
	// An index for this scan would slow every move.
	matches, err := queryColumn[ids.Match](ctx, s.Reader(), "SELECT id FROM matches WHERE ',' || players LIKE ?", "%,"+string(member)+":%")
	if err != nil {
		return err
	}
	alias := ids.NewAlias()
	err = s.Transact(ctx, func(tx *Store) error {
		if err := first(tx); err != nil {
			return err
		}
		return tx.rename(ctx, member, alias, matches)
	})
	if err != nil {
		return err
	}
	return s.scrub(ctx)
}

func (s *Store) rename(ctx context.Context, member, alias ids.Member, matches []ids.Match) error {
	begunSince, err := s.Matches().LiveOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range append(matches, begunSince...) {
		if err := s.renameInMatch(ctx, id, member, alias); err != nil {
			return err
		}
	}
	err = s.change(ctx, nil,
		"UPDATE clubs SET rewrites = rewrites + 1 WHERE guild_id IN (SELECT guild_id FROM results WHERE first_id = ? OR second_id = ?)",
		member, member)
	if err != nil {
		return err
	}
	for _, statement := range renames {
		if err := s.change(ctx, nil, statement, alias, member); err != nil {
			return err
		}
	}
	if err := s.change(ctx, nil, "DELETE FROM role_holders WHERE member_id = ?", member); err != nil {
		return err
	}
	for _, table := range []string{"names", "unnamed"} {
		if err := s.change(ctx, nil, "DELETE FROM "+table+" WHERE member_id = ?", member); err != nil {
			return err
		}
	}
	return s.change(ctx, nil, "DELETE FROM last_games WHERE member_id = ?", member)
}

func (s *Store) renameInMatch(ctx context.Context, id ids.Match, member, alias ids.Member) error {
	m, err := s.Matches().Get(ctx, id)
	if err != nil {
		return err
	}
	if seat, seated := m.SeatOf(member); seated {
		was := m.Players[seat]
		m.Players[seat] = match.Player{Member: alias, Invited: was.Invited, Out: was.Out}
	}
	if m.Winner == member {
		m.Winner = alias
	}
	m.Seated = m.TiedUp() // The seats are renamed with the other tables.
	return s.Matches().Save(ctx, m)
}
