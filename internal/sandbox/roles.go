package sandbox

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
)

// Permissions that have to do with roles.
const (
	Administrator  Permissions = 1 << 3
	ManageMessages Permissions = 1 << 13
	ManageRoles    Permissions = 1 << 28
)

// botRolePosition leaves room for roles below the bot's.
const botRolePosition = 10

// Role is a role in a guild, with the fields that Discord sends.
type Role struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Position    int         `json:"position"`
	Permissions Permissions `json:"permissions,string"`
	Managed     bool        `json:"managed"`
}

type role struct {
	Role
	holders []string
}

// rolesOf gives every guild @everyone and, second, the bot's own role. It is nil for an unknown guild.
func (s *Server) rolesOf(guild string) []*role {
	if _, known := s.guilds[guild]; known && s.roles[guild] == nil {
		s.roles[guild] = []*role{
			{Role: Role{ID: guild, Name: "@everyone", Permissions: UsualPermissions}},
			{Role{ID: s.newID(), Name: s.bot.Name, Position: botRolePosition, Permissions: ManageRoles, Managed: true}, []string{s.bot.ID}},
		}
	}
	return s.roles[guild]
}

func (s *Server) findRole(guild, id string) *role {
	if i := slices.IndexFunc(s.rolesOf(guild), func(r *role) bool { return r.ID == id }); i >= 0 {
		return s.roles[guild][i]
	}
	return nil
}

// AddRole creates a role in the default guild. Unless it has a position, it is below the bot's.
func (s *Server) AddRole(r Role) Role {
	s.change(func() {
		r.ID, r.Position = s.newID(), cmp.Or(r.Position, 1)
		s.roles[s.guildID] = append(s.rolesOf(s.guildID), &role{Role: r})
	})
	return r
}

// BotRole is the bot's own role in the default guild, which has Manage Roles to begin with.
func (s *Server) BotRole() (r Role) {
	s.change(func() { r = s.rolesOf(s.guildID)[1].Role })
	return r
}

// UpdateRole replaces the role of the default guild that has the same ID.
func (s *Server) UpdateRole(r Role) { s.change(func() { s.findRole(s.guildID, r.ID).Role = r }) }

// DeleteRole removes a role from the default guild, and from its holders.
func (s *Server) DeleteRole(r Role) {
	s.change(func() {
		s.roles[s.guildID] = slices.DeleteFunc(s.rolesOf(s.guildID), func(other *role) bool { return other.ID == r.ID })
	})
}

// Holders lists the IDs of the members who have a role of the default guild, in order.
func (s *Server) Holders(r Role) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if found := s.findRole(s.guildID, r.ID); found != nil {
		return slices.Sorted(slices.Values(found.holders))
	}
	return nil
}

func (s *Server) getRoles(req *call) (json.RawMessage, *refusal) {
	roles := s.rolesOf(req.http.PathValue("guild_id"))
	if roles == nil {
		return nil, refuse(CodeUnknownGuild)
	}
	return encode(roles), nil
}

// heldBy lists the IDs of a member's roles.
func (s *Server) heldBy(guild, member string) []string {
	held := []string{}
	for _, r := range s.rolesOf(guild) {
		if slices.Contains(r.holders, member) {
			held = append(held, r.ID)
		}
	}
	return held
}

// setMemberRole serves PUT and DELETE. The bot needs Manage Roles, and reaches only the roles below its own.
func (s *Server) setMemberRole(req *call) (json.RawMessage, *refusal) {
	guild, member := req.http.PathValue("guild_id"), req.http.PathValue("user_id")
	roles, r := s.rolesOf(guild), s.findRole(guild, req.http.PathValue("role_id"))
	switch {
	case roles == nil:
		return nil, refuse(CodeUnknownGuild)
	case s.members[member].ID == "":
		return nil, refuse(CodeUnknownMember)
	case r == nil || r.ID == guild:
		return nil, refuse(CodeUnknownRole)
	case roles[1].Permissions&(ManageRoles|Administrator) == 0, r.Position >= roles[1].Position, r.Managed:
		return nil, refuse(CodeMissingPermissions)
	}
	r.holders = slices.DeleteFunc(r.holders, func(holder string) bool { return holder == member })
	if req.Method == http.MethodPut {
		r.holders = append(r.holders, member)
	}
	return nil, nil
}
