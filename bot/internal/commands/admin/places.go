package admin

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

const (
	announcementsOption = "announcements"
	championRoleOption  = "champion-role"
)

var (
	// pastedChannel is a mention, an id, or a link to a channel or to a message in it.
	pastedChannel = regexp.MustCompile(`^<?(?:#|https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/)?(\d{17,20})(?:/\d*)?>?$`)
	pastedRole    = regexp.MustCompile(`^<?(?:@&)?(\d{17,20})>?$`)

	errNotInServer = locale.Refuse("settings.not-in-server")
)

// places are the settings that Discord has to be asked about, which is done before the club is locked.
type places struct {
	announcements ids.Channel
	championRole  ids.Role
}

func (a Admin) readPlaces(ctx context.Context, req *interact.Request) (found places, err error) {
	for _, name := range req.Given() {
		text := typed.Unquote(typed.Plain(req.Text(name)))
		switch {
		case name != announcementsOption && name != championRoleOption, strings.EqualFold(text, "off"), strings.EqualFold(text, "none"):
		case !req.BotIsPresent():
			err = errNotInServer
		case name == announcementsOption:
			found.announcements, err = a.readChannel(ctx, req, text)
		default:
			found.championRole, err = a.readRole(ctx, req.Guild, text)
		}
		if why, ok := errors.AsType[fault.Fault](err); ok {
			return found, &phrase.Refusal{Why: present.Fault(why)}
		} else if err != nil {
			return found, err
		}
	}
	return found, nil
}

func (a Admin) readChannel(ctx context.Context, req *interact.Request, text string) (channel ids.Channel, err error) {
	if id := pastedChannel.FindStringSubmatch(text); id != nil {
		channel = ids.Channel(id[1])
	} else if strings.EqualFold(text, "here") {
		channel = req.Channel
	} else {
		named, err := a.Servers.ChannelsNamed(ctx, req.Guild, text)
		if channel, err = onlyOne(named, err, locale.Refuse("settings.bad-announcements"), locale.Refuse("settings.same-channel-names")); err != nil {
			return "", err
		}
	}
	if channel == req.Channel {
		return channel, mayPostHere(req)
	}
	// This is also what keeps a manager from having the bot post in another server.
	ok, err := a.Servers.TakesMessages(ctx, req.Guild, channel)
	if err == nil && !ok {
		err = locale.Refuse("settings.bad-announcements")
	}
	return channel, err
}

func mayPostHere(req *interact.Request) error {
	post := discord.SendMessages
	if req.InThread() {
		post = discord.SendMessagesInThreads
	}
	if !req.BotSeesChannel() || !req.BotMay(post) {
		return fault.Fault{Code: fault.ChannelClosed, Of: string(req.Channel)}
	}
	return nil
}

func (a Admin) readRole(ctx context.Context, guild ids.Guild, text string) (role ids.Role, err error) {
	unknown := locale.Refuse("settings.bad-role")
	if id := pastedRole.FindStringSubmatch(text); id != nil {
		role = ids.Role(id[1])
	} else {
		named, err := a.Servers.RolesNamed(ctx, guild, text)
		if role, err = onlyOne(named, err, unknown, locale.Refuse("settings.same-role-names")); err != nil {
			return "", err
		}
	}
	if err = a.Servers.CheckRole(ctx, guild, role); errors.Is(err, fault.Fault{Code: fault.RoleGone, Of: string(role)}) {
		err = unknown
	}
	return role, err
}

// onlyOne returns what a search by name found, unless it failed or found none or several.
func onlyOne[ID ~string](found []ID, err, none, several error) (ID, error) {
	switch {
	case err != nil:
		return "", err
	case len(found) == 0:
		return "", none
	case len(found) > 1:
		return "", several
	}
	return found[0], nil
}
