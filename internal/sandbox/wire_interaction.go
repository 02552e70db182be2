package sandbox

import (
	"cmp"
	"encoding/json"
)

// Installation and interaction contexts, with Discord's numbers.
const (
	guildInstall = 0
	userInstall  = 1

	guildContext   = 0
	botDMContext   = 1
	privateContext = 2
)

func (c *channel) integrationType() int {
	if c.UserInstalled {
		return userInstall
	}
	return guildInstall
}

func (c *channel) context() int {
	switch {
	case c.Kind != DM:
		return guildContext
	case c.UserInstalled:
		return privateContext
	}
	return botDMContext
}

type wireOwners struct {
	Guild string `json:"0,omitempty"`
	User  string `json:"1,omitempty"`
}

func (in *Interaction) owners() wireOwners {
	if in.place.UserInstalled {
		return wireOwners{User: in.member.ID}
	}
	return wireOwners{Guild: cmp.Or(in.place.Guild, "0")}
}

type wireInteraction struct {
	ID             string              `json:"id"`
	ApplicationID  string              `json:"application_id"`
	Type           interactionType     `json:"type"`
	Token          string              `json:"token"`
	Version        int                 `json:"version"`
	Data           wireInteractionData `json:"data"`
	GuildID        string              `json:"guild_id,omitempty"`
	Guild          *wirePartialGuild   `json:"guild,omitempty"`
	GuildLocale    string              `json:"guild_locale,omitempty"`
	ChannelID      string              `json:"channel_id"`
	Channel        wireChannel         `json:"channel"`
	Member         *wireMember         `json:"member,omitempty"`
	User           *wireUser           `json:"user,omitempty"`
	Message        *wireMessage        `json:"message,omitempty"`
	Locale         string              `json:"locale"`
	AppPermissions Permissions         `json:"app_permissions,string"`
	Context        int                 `json:"context"`
	Owners         wireOwners          `json:"authorizing_integration_owners"`
	Entitlements   [0]string           `json:"entitlements"`
	SizeLimit      int                 `json:"attachment_size_limit"`
}

type wirePartialGuild struct {
	ID       string    `json:"id"`
	Locale   string    `json:"locale"`
	Features [0]string `json:"features"`
}

type wireInteractionData struct {
	ID            string        `json:"id,omitempty"`
	Name          string        `json:"name,omitempty"`
	Type          CommandType   `json:"type,omitempty"`
	GuildID       string        `json:"guild_id,omitempty"`
	Options       []wireOption  `json:"options,omitempty"`
	TargetID      string        `json:"target_id,omitempty"`
	CustomID      string        `json:"custom_id,omitempty"`
	ComponentType ComponentType `json:"component_type,omitempty"`
	Values        []string      `json:"values,omitzero"`
	Resolved      wireResolved  `json:"resolved,omitzero"`
}

func (c Command) wireData() wireInteractionData {
	return wireInteractionData{ID: c.ID, Name: c.Name, Type: c.Type, GuildID: c.GuildID}
}

type wireOption struct {
	Name    string          `json:"name"`
	Type    OptionType      `json:"type"`
	Value   json.RawMessage `json:"value,omitempty"`
	Focused bool            `json:"focused,omitempty"`
	Options []wireOption    `json:"options,omitzero"`
}

type wireResolved struct {
	Users    map[string]*wireUser    `json:"users,omitempty"`
	Members  map[string]*wireMember  `json:"members,omitempty"`
	Messages map[string]*wireMessage `json:"messages,omitempty"`
}

func (r *wireResolved) addUser(m Member, c *channel) {
	if r.Users == nil {
		r.Users, r.Members = map[string]*wireUser{}, map[string]*wireMember{}
	}
	r.Users[m.ID] = m.wireUser()
	if c.Kind != DM {
		r.Members[m.ID] = m.wireMember()
		r.Members[m.ID].User = nil // a resolved member comes without its user
	}
}

func (s *Server) wireInteraction(in *Interaction, data wireInteractionData) wireInteraction {
	const locale = "en-US"
	c := in.place
	w := wireInteraction{
		ID: in.ID, ApplicationID: s.bot.ID, Type: in.kind, Token: in.Token, Version: 1, Data: data,
		ChannelID: c.ID, Channel: c.wire(), Locale: cmp.Or(in.member.Locale, locale), AppPermissions: c.AppPermissions,
		Context: c.context(), Owners: in.owners(), SizeLimit: maxFileBytes,
	}
	if c.Kind == DM {
		w.User = in.member.wireUser()
		w.Channel.Recipients = []*wireUser{w.User}
	} else {
		w.Member, w.GuildID, w.GuildLocale = in.member.wireMember(), c.Guild, locale
		w.Guild = &wirePartialGuild{ID: c.Guild, Locale: locale}
	}
	if clicked, ok := s.messages[in.clickedID]; ok {
		w.Message = s.wireMessage(clicked)
	}
	return w
}
