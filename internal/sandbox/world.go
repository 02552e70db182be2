package sandbox

import (
	"cmp"
	"slices"
)

// Permissions is a set of Discord's permission bits.
type Permissions int64

// The permissions that the stand-in knows.
const (
	ManageGuild            Permissions = 1 << 5
	ViewChannel            Permissions = 1 << 10
	SendMessages           Permissions = 1 << 11
	EmbedLinks             Permissions = 1 << 14
	AttachFiles            Permissions = 1 << 15
	ReadMessageHistory     Permissions = 1 << 16
	UseApplicationCommands Permissions = 1 << 31
	SendMessagesInThreads  Permissions = 1 << 38
	UseExternalApps        Permissions = 1 << 50

	UsualPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles |
		ReadMessageHistory | UseApplicationCommands | SendMessagesInThreads | UseExternalApps
)

func (p Permissions) has(wanted Permissions) bool { return p&wanted == wanted }

// Member is a user, who belongs to every guild.
type Member struct {
	ID   string
	Name string
	// Username is Name unless it is set. Nickname is theirs in every guild.
	Username, Nickname string
	// Locale is their client's language, such as "es-419". It is "en-US" unless it is set.
	Locale      string
	Bot         bool
	Permissions Permissions
}

// Trait sets a member apart from the usual.
type Trait int

// The traits that AddMember takes.
const (
	IsBot Trait = iota + 1
	ManagesServer
)

// AddMember creates a member.
func (s *Server) AddMember(name string, traits ...Trait) Member {
	s.mu.Lock()
	defer s.unlockAndWake()
	member := Member{ID: s.newID(), Name: name, Bot: slices.Contains(traits, IsBot), Permissions: UsualPermissions}
	if slices.Contains(traits, ManagesServer) {
		member.Permissions |= ManageGuild
	}
	s.members[member.ID] = member
	return member
}

// BotUser returns the bot's own user. Its ID is also the application's.
func (s *Server) BotUser() Member { return s.bot }

// GuildID returns the default guild.
func (s *Server) GuildID() string { return s.guildID }

// AddGuild creates another guild that the bot is in, and returns its ID.
func (s *Server) AddGuild() string {
	s.mu.Lock()
	defer s.unlockAndWake()
	id := s.newID()
	s.guilds[id] = nil
	return id
}

// ChannelKind says what sort of place a channel is.
type ChannelKind int

// The kinds of channel.
const (
	Text ChannelKind = iota
	Thread
	ForumPost
	DM
)

// ChannelOptions describes a channel. The zero value is a text channel in the
// default guild, where the bot has the usual permissions.
type ChannelOptions struct {
	Kind   ChannelKind
	Name   string
	Guild  string // a guild's ID; by default the parent's, or the default guild
	Parent string // the ID of a thread's channel; made up if empty

	// UserInstalled means that the bot is not in the place: a member brought the
	// app along. With Kind DM it is a conversation between members.
	UserInstalled  bool
	AppPermissions Permissions
}

// Channel is a place for messages, with its options' defaults filled in.
type Channel struct {
	ID string
	ChannelOptions
}

type channel struct {
	Channel
	archived, locked       bool
	overwrites             []wireOverwrite
	history                []*Message
	posts, edits, oldEdits window
}

func (c *channel) isThread() bool { return c.Kind == Thread || c.Kind == ForumPost }

// AddChannel creates a channel.
func (s *Server) AddChannel(options ChannelOptions) Channel {
	s.mu.Lock()
	defer s.unlockAndWake()
	c := &channel{Channel: Channel{ID: s.newID(), ChannelOptions: options}}
	c.Name = cmp.Or(c.Name, "games")
	c.AppPermissions = cmp.Or(c.AppPermissions, UsualPermissions)
	if parent, ok := s.channels[c.Parent]; ok {
		c.Guild = parent.Guild
	} else if c.isThread() {
		c.Parent = cmp.Or(c.Parent, s.newID())
	}
	switch {
	case c.Kind == DM:
		c.Guild = ""
	case c.UserInstalled:
		c.Guild = cmp.Or(c.Guild, s.newID())
	default:
		c.Guild = cmp.Or(c.Guild, s.guildID)
		s.guilds[c.Guild] = append(s.guilds[c.Guild], c)
	}
	s.channels[c.ID] = c
	return c.Channel
}

// DeleteChannel removes a channel with its messages and threads.
func (s *Server) DeleteChannel(place Channel) {
	s.mu.Lock()
	defer s.unlockAndWake()
	for _, c := range s.channels {
		if c.ID != place.ID && c.Parent != place.ID {
			continue
		}
		for _, m := range c.history {
			s.removeMessage(m.ID)
		}
		c.history = nil
		delete(s.channels, c.ID)
	}
}

// SetAppPermissions changes what the bot may do in a channel.
func (s *Server) SetAppPermissions(place Channel, permissions Permissions) {
	s.changeChannel(place, func(c *channel) { c.AppPermissions = permissions })
}

// ArchiveThread stops edits until a member acts in the thread or the bot posts there.
func (s *Server) ArchiveThread(thread Channel) {
	s.changeChannel(thread, func(c *channel) { c.archived = true })
}

// LockThread stops members and the bot alike until UnarchiveThread.
func (s *Server) LockThread(thread Channel) {
	s.changeChannel(thread, func(c *channel) { c.locked = true })
}

// UnarchiveThread reopens an archived or locked thread.
func (s *Server) UnarchiveThread(thread Channel) {
	s.changeChannel(thread, func(c *channel) { c.archived, c.locked = false, false })
}

func (s *Server) changeChannel(place Channel, change func(*channel)) {
	s.mu.Lock()
	defer s.unlockAndWake()
	if c, ok := s.channels[place.ID]; ok {
		change(c)
	}
}
