package rest

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Role is one of a server's roles. That of @everyone has the server's id.
type Role struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Position    int    `json:"position"`
	Permissions int64  `json:"permissions,string"`
	// Managed roles belong to a bot, a subscription or the like.
	Managed bool `json:"managed"`
}

// Channel is a channel, a category or a thread.
type Channel struct {
	ID         string                `json:"id"`
	Guild      string                `json:"guild_id"`
	Name       string                `json:"name"`
	Type       discordgo.ChannelType `json:"type"`
	Overwrites []struct {
		// ID is a role's or a member's.
		ID    string `json:"id"`
		Allow int64  `json:"allow,string"`
	} `json:"permission_overwrites"`
}

// Roles lists a server's roles.
func (c *Client) Roles(ctx context.Context, guildID string) ([]Role, error) {
	return fetch[[]Role](ctx, c, request{method: http.MethodGet, url: discordgo.EndpointGuildRoles(guildID), bucket: "roles " + guildID})
}

// RolesOf lists the ids of a member's roles, without @everyone.
func (c *Client) RolesOf(ctx context.Context, guildID, userID string) ([]string, error) {
	type member struct {
		Roles []string `json:"roles"`
	}
	found, err := fetch[member](ctx, c, request{method: http.MethodGet, url: discordgo.EndpointGuildMember(guildID, userID), bucket: "members " + guildID})
	return found.Roles, err
}

// SetRole gives a member a role, or takes it away.
func (c *Client) SetRole(ctx context.Context, guildID, userID, roleID string, held bool) error {
	r := request{method: http.MethodDelete, url: discordgo.EndpointGuildMemberRole(guildID, userID, roleID), bucket: "member roles " + guildID}
	if held {
		r.method = http.MethodPut
	}
	return c.send(ctx, r)
}

// Channels lists a server's channels, without its threads.
func (c *Client) Channels(ctx context.Context, guildID string) ([]Channel, error) {
	return fetch[[]Channel](ctx, c, request{method: http.MethodGet, url: discordgo.EndpointGuildChannels(guildID), bucket: "channels " + guildID})
}

// Channel returns a channel or a thread that the bot can see, in whichever server.
func (c *Client) Channel(ctx context.Context, channelID string) (Channel, error) {
	return fetch[Channel](ctx, c, request{method: http.MethodGet, url: discordgo.EndpointChannel(channelID), bucket: "about " + channelID})
}

// BotPostsSince returns what bots have posted in a channel since a given time, among its
// newest 1,000 messages. Without Read Message History there is nothing.
func (c *Client) BotPostsSince(ctx context.Context, channelID string, since time.Time) (posts []Posted, err error) {
	const pages, pageSize = 10, 100
	type message struct {
		Posted
		SentAt time.Time `json:"timestamp"`
		Author struct {
			Bot bool `json:"bot"`
		} `json:"author"`
	}
	query := url.Values{"limit": {strconv.Itoa(pageSize)}}
	for range pages {
		page, err := fetch[[]message](ctx, c, request{
			method: http.MethodGet, url: discordgo.EndpointChannelMessages(channelID) + "?" + query.Encode(), bucket: "history " + channelID,
		})
		for _, m := range page {
			if m.SentAt.Before(since) {
				return posts, nil
			}
			if query.Set("before", m.ID); m.Author.Bot {
				posts = append(posts, m.Posted)
			}
		}
		if len(page) < pageSize {
			return posts, err
		}
	}
	return posts, nil
}

// NoSuchMember reports whether a request was about someone who is not in the server.
func NoSuchMember(err error) bool {
	return hasCode(err, discordgo.ErrCodeUnknownMember) || hasCode(err, discordgo.ErrCodeUnknownUser)
}

// NoSuchRole reports whether a request was about a role that has been deleted.
func NoSuchRole(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownRole) }

// NoSuchServer reports whether a request was about a server that is gone, or that the bot has left.
func NoSuchServer(err error) bool { return hasCode(err, discordgo.ErrCodeUnknownGuild) }

func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Code == code
}
