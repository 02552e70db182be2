package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// RoleHolder is a member whom the bot may have given a champion's role.
type RoleHolder struct {
	Guild  ids.Guild
	Role   ids.Role
	Member ids.Member
	// Settled is false while the role is being given or taken.
	Settled bool
}

func (h *RoleHolder) fields() []any { return []any{&h.Guild, &h.Role, &h.Member, &h.Settled} }

const selectRoleHolders = "SELECT guild_id, role_id, member_id, settled FROM role_holders"

// RoleHolders is the table of them.
type RoleHolders struct{ db *Store }

// RoleHolders returns that table.
func (s *Store) RoleHolders() RoleHolders { return RoleHolders{s} }

// In lists a server's holders.
func (t RoleHolders) In(ctx context.Context, guild ids.Guild) ([]RoleHolder, error) {
	return queryAll(ctx, t.db, (*RoleHolder).fields, selectRoleHolders+" WHERE guild_id = ? ORDER BY role_id, member_id", guild)
}

// Of lists what a member holds, in every server.
func (t RoleHolders) Of(ctx context.Context, member ids.Member) ([]RoleHolder, error) {
	return queryAll(ctx, t.db, (*RoleHolder).fields, selectRoleHolders+" WHERE member_id = ?", member)
}

// Save adds a holder, or changes one.
func (t RoleHolders) Save(ctx context.Context, h RoleHolder) error {
	return t.db.change(ctx, nil, `
		INSERT INTO role_holders (guild_id, role_id, member_id, settled) VALUES (?, ?, ?, ?)
		ON CONFLICT (guild_id, role_id, member_id) DO UPDATE SET settled = excluded.settled`, h.fields()...)
}

// Unsettle has the role given again to those who are to keep it, who may have lost it in Discord.
func (t RoleHolders) Unsettle(ctx context.Context, guild ids.Guild) error {
	return t.db.change(ctx, nil, "UPDATE role_holders SET settled = FALSE WHERE guild_id = ?", guild)
}

// Delete drops a holder.
func (t RoleHolders) Delete(ctx context.Context, h RoleHolder) error {
	return t.db.change(ctx, nil, "DELETE FROM role_holders WHERE guild_id = ? AND role_id = ? AND member_id = ?", h.Guild, h.Role, h.Member)
}
