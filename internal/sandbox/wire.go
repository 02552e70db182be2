package sandbox

import (
	"cmp"
	"time"
)

// joinedAt stands for every date that no bot should care about.
const joinedAt = "2020-01-01T00:00:00.000000+00:00"

func timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000-07:00") }

type wireUser struct {
	ID            string  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    string  `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	Bot           bool    `json:"bot,omitempty"`
}

func (m Member) wireUser() *wireUser {
	return &wireUser{ID: m.ID, Username: cmp.Or(m.Username, m.Name), GlobalName: m.Name, Discriminator: "0", Bot: m.Bot}
}

type wireMember struct {
	User        *wireUser   `json:"user,omitempty"`
	Nick        *string     `json:"nick"`
	Roles       []string    `json:"roles"`
	JoinedAt    string      `json:"joined_at"`
	Permissions Permissions `json:"permissions,string"`
	Flags       int         `json:"flags"`
}

func (m Member) wireMember() *wireMember {
	w := &wireMember{User: m.wireUser(), Roles: []string{}, JoinedAt: joinedAt, Permissions: m.Permissions}
	if m.Nickname != "" {
		w.Nick = &m.Nickname
	}
	return w
}

type wireApplication struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	BotPublic   bool      `json:"bot_public"`
	Flags       int       `json:"flags"`
	Bot         *wireUser `json:"bot"`
	EndpointURL string    `json:"interactions_endpoint_url,omitempty"`
}

func (s *Server) wireApplication() wireApplication {
	return wireApplication{ID: s.bot.ID, Name: s.bot.Name, BotPublic: true, Bot: s.bot.wireUser(), EndpointURL: s.conditions.endpointURL}
}

type wireChannel struct {
	ID         string          `json:"id"`
	Type       int             `json:"type"`
	Name       string          `json:"name,omitempty"`
	GuildID    string          `json:"guild_id,omitempty"`
	ParentID   string          `json:"parent_id,omitempty"`
	Thread     *wireThread     `json:"thread_metadata,omitempty"`
	Recipients []*wireUser     `json:"recipients,omitempty"`
	Overwrites []wireOverwrite `json:"permission_overwrites,omitempty"`
}

type wireThread struct {
	Archived    bool   `json:"archived"`
	Locked      bool   `json:"locked"`
	ArchiveTime string `json:"archive_timestamp"`
	AutoArchive int    `json:"auto_archive_duration"`
}

func (c *channel) wire() wireChannel {
	const directMessage, publicThread = 1, 11
	w := wireChannel{ID: c.ID, Name: c.Name, GuildID: c.Guild, ParentID: c.Parent, Overwrites: c.overwrites}
	if c.Kind == DM {
		w.Type, w.Name = directMessage, ""
	} else if c.isThread() {
		w.Type, w.Thread = publicThread, &wireThread{c.archived, c.locked, joinedAt, 1440}
	}
	return w
}

type wireRow struct {
	Type       ComponentType `json:"type"`
	Components []Component   `json:"components"`
}

type wireAttachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ProxyURL    string `json:"proxy_url"`
}

// wireOrigin tells which interaction a message came from.
type wireOrigin struct {
	ID     string          `json:"id"`
	Type   interactionType `json:"type"`
	User   *wireUser       `json:"user"`
	Owners wireOwners      `json:"authorizing_integration_owners"`
}

type wireMessage struct {
	ID              string           `json:"id"`
	Type            int              `json:"type"`
	ChannelID       string           `json:"channel_id"`
	Author          *wireUser        `json:"author"`
	Content         string           `json:"content"`
	Embeds          []Embed          `json:"embeds"`
	Components      []wireRow        `json:"components"`
	Attachments     []wireAttachment `json:"attachments"`
	Mentions        []*wireUser      `json:"mentions"`
	MentionRoles    []string         `json:"mention_roles"`
	MentionEveryone bool             `json:"mention_everyone"`
	Timestamp       string           `json:"timestamp"`
	EditedTimestamp *string          `json:"edited_timestamp"`
	Flags           int              `json:"flags"`
	Pinned          bool             `json:"pinned"`
	TTS             bool             `json:"tts"`
	Nonce           looseString      `json:"nonce,omitempty"`
	WebhookID       string           `json:"webhook_id,omitempty"`
	ApplicationID   string           `json:"application_id,omitempty"`
	Origin          *wireOrigin      `json:"interaction_metadata,omitempty"`
	Snapshots       []wireSnapshot   `json:"message_snapshots,omitempty"`
	Poll            wirePoll         `json:"poll,omitzero"`
}

func (s *Server) wireMessage(m *Message) *wireMessage {
	const commandReply = 20
	w := &wireMessage{
		ID: m.ID, ChannelID: m.ChannelID, Author: s.members[m.AuthorID].wireUser(),
		Content: m.Content, Timestamp: timestamp(m.SentAt), Nonce: m.nonce, Origin: m.origin,
		Embeds: append([]Embed{}, m.Embeds...), Components: m.shared.wireComponents(), Attachments: []wireAttachment{},
		Mentions: []*wireUser{}, MentionRoles: []string{}, Snapshots: m.shared.wireSnapshots(), Poll: m.shared.Poll.wire(),
	}
	for _, row := range m.Rows {
		w.Components = append(w.Components, wireRow{actionRow, row})
	}
	for _, a := range m.Attachments {
		url := "https://cdn.invalid/attachments/" + m.ChannelID + "/" + a.ID + "/" + a.Filename
		w.Attachments = append(w.Attachments, wireAttachment{a.ID, a.Filename, a.Description, a.ContentType, len(a.Data), url, url})
	}
	for _, who := range m.Mentioned {
		if member, ok := s.members[who]; ok {
			w.Mentions = append(w.Mentions, member.wireUser())
		} else if who[0] == '&' {
			w.MentionRoles = append(w.MentionRoles, who[1:])
		}
		w.MentionEveryone = w.MentionEveryone || who[0] == '@'
	}
	if m.Edits > 0 {
		w.EditedTimestamp = new(timestamp(m.EditedAt))
	}
	if m.PrivateTo != "" {
		w.Flags |= flagEphemeral
	}
	if m.Loading {
		w.Flags |= flagLoading
	}
	if m.origin != nil {
		w.WebhookID, w.ApplicationID = s.bot.ID, s.bot.ID
		if m.origin.Type == commandInteraction {
			w.Type = commandReply
		}
	}
	return w
}
