package discord

import (
	"cmp"
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
)

// moderating is every permission that gives power over other members, or over the server.
const moderating = discordgo.PermissionAdministrator | discordgo.PermissionManageServer | discordgo.PermissionViewAuditLogs |
	discordgo.PermissionKickMembers | discordgo.PermissionBanMembers | discordgo.PermissionModerateMembers |
	discordgo.PermissionManageChannels | discordgo.PermissionManageRoles | discordgo.PermissionManageWebhooks |
	discordgo.PermissionManageMessages | discordgo.PermissionManageThreads | discordgo.PermissionManageNicknames |
	discordgo.PermissionManageEmojis | discordgo.PermissionManageEvents |
	discordgo.PermissionVoiceMuteMembers | discordgo.PermissionVoiceDeafenMembers | discordgo.PermissionVoiceMoveMembers

// Servers reads servers' roles and channels, and gives roles. The bot keeps no copy of them, so it asks each time.
type Servers struct {
	REST *rest.Client
	// Self is the bot's own user.
	Self func() ids.Member
}

// CheckRole returns a [fault.Fault] if a role must not be given to a champion, or the bot cannot give it.
func (s Servers) CheckRole(ctx context.Context, guild ids.Guild, id ids.Role) error {
	roles, err := s.REST.Roles(ctx, string(guild))
	if err != nil {
		return roleFailure(id, err)
	}
	channels, err := s.REST.Channels(ctx, string(guild))
	if err != nil {
		return roleFailure(id, err)
	}
	role := findRole(roles, string(id))
	// Most servers let anyone mention everyone. Where they do not, that is a moderator's too.
	forbidden := moderating | discordgo.PermissionMentionEveryone&^findRole(roles, string(guild)).Permissions
	switch {
	case role.ID == "":
		return roleFault(fault.RoleGone, id)
	case role.ID == string(guild):
		return roleFault(fault.RoleIsEveryone, id)
	case role.Managed:
		return roleFault(fault.RoleIsManaged, id)
	case grantedAnywhere(role, channels)&forbidden != 0:
		return roleFault(fault.RoleModerates, id)
	}
	return s.checkReach(ctx, guild, role, roles)
}

// grantedAnywhere adds what single channels allow a role to what it has everywhere.
func grantedAnywhere(role rest.Role, channels []rest.Channel) int64 {
	granted := role.Permissions
	for _, channel := range channels {
		for _, overwrite := range channel.Overwrites {
			if overwrite.ID == role.ID {
				granted |= overwrite.Allow
			}
		}
	}
	return granted
}

// checkReach wants the bot to have Manage Roles, and a role above the given one.
func (s Servers) checkReach(ctx context.Context, guild ids.Guild, role rest.Role, roles []rest.Role) error {
	ours, err := s.REST.RolesOf(ctx, string(guild), string(s.Self()))
	if err != nil {
		return roleFailure(ids.Role(role.ID), err)
	}
	granted, isAbove := findRole(roles, string(guild)).Permissions, false
	for _, id := range ours {
		own := findRole(roles, id)
		granted, isAbove = granted|own.Permissions, isAbove || outranks(own, role)
	}
	switch {
	case !Permission(granted).allows(discordgo.PermissionManageRoles):
		return roleFault(fault.NoManageRoles, ids.Role(role.ID))
	case !isAbove:
		return roleFault(fault.RoleTooHigh, ids.Role(role.ID))
	}
	return nil
}

// outranks puts the older of two roles that share a position higher.
func outranks(role, other rest.Role) bool {
	return cmp.Or(cmp.Compare(role.Position, other.Position), cmp.Compare(len(other.ID), len(role.ID)), cmp.Compare(other.ID, role.ID)) > 0
}

// GiveRole does nothing for a member who has left.
func (s Servers) GiveRole(ctx context.Context, guild ids.Guild, role ids.Role, to ids.Member) error {
	return roleFailure(role, s.REST.SetRole(ctx, string(guild), string(to), string(role), true))
}

// TakeRole does nothing if the member has left or the role is gone.
func (s Servers) TakeRole(ctx context.Context, guild ids.Guild, role ids.Role, from ids.Member) error {
	err := s.REST.SetRole(ctx, string(guild), string(from), string(role), false)
	if rest.NoSuchRole(err) {
		return nil
	}
	if rest.KindOf(err) == rest.Forbidden { // Discord does not say which of the two it is.
		if roles, unread := s.REST.Roles(ctx, string(guild)); unread == nil {
			err = cmp.Or(s.checkReach(ctx, guild, findRole(roles, string(role)), roles), err)
		}
	}
	return roleFailure(role, err)
}

func roleFailure(role ids.Role, err error) error {
	switch {
	case rest.NoSuchMember(err):
		return nil
	case rest.NoSuchRole(err):
		return roleFault(fault.RoleGone, role)
	case rest.KindOf(err) == rest.Forbidden, rest.NoSuchServer(err):
		return roleFault(fault.NoManageRoles, role)
	}
	return err
}

func roleFault(code fault.Code, role ids.Role) error {
	return fault.Fault{Code: code, Of: string(role)}
}

// findRole returns the zero role if there is none.
func findRole(roles []rest.Role, id string) rest.Role {
	if i := slices.IndexFunc(roles, func(role rest.Role) bool { return role.ID == id }); i >= 0 {
		return roles[i]
	}
	return rest.Role{}
}
