package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/typed"
)

// RolesNamed finds the roles that have a name, in any case.
func (s Servers) RolesNamed(ctx context.Context, guild ids.Guild, name string) (found []ids.Role, err error) {
	roles, err := s.REST.Roles(ctx, string(guild))
	for _, role := range roles {
		if sameName(role.Name, name) {
			found = append(found, ids.Role(role.ID))
		}
	}
	return found, err
}

// ChannelsNamed finds the channels that take messages and have a name, in any case.
func (s Servers) ChannelsNamed(ctx context.Context, guild ids.Guild, name string) (found []ids.Channel, err error) {
	channels, err := s.REST.Channels(ctx, string(guild))
	for _, channel := range channels {
		if takesMessages(channel) && sameName(channel.Name, name) {
			found = append(found, ids.Channel(channel.ID))
		}
	}
	return found, err
}

// TakesMessages is true of a channel of this server in which anyone can post.
// One that is hidden from the bot is a [fault.Fault].
func (s Servers) TakesMessages(ctx context.Context, guild ids.Guild, id ids.Channel) (bool, error) {
	channel, err := s.REST.Channel(ctx, string(id))
	switch rest.KindOf(err) {
	case rest.Gone, rest.Invalid:
		return false, nil
	case rest.Forbidden:
		return false, fault.Fault{Code: fault.ChannelClosed, Of: string(id)}
	}
	return channel.Guild == string(guild) && takesMessages(channel), err
}

func takesMessages(channel rest.Channel) bool {
	const directory, media = 14, 16 // discordgo lacks them.
	switch channel.Type {
	case discordgo.ChannelTypeGuildCategory, discordgo.ChannelTypeGuildForum, directory, media:
		return false
	}
	return true
}

// sameName takes a space for the hyphen that Discord puts in a channel's name.
func sameName(one, other string) bool {
	bare := func(name string) string {
		return strings.ReplaceAll(strings.TrimLeft(typed.Name(typed.Plain(name)), "#@ "), " ", "-")
	}
	return strings.EqualFold(bare(one), bare(other))
}
