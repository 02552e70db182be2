package bot

import (
	"context"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/club"
)

// settingsFor returns the settings where a request was made, with the host's
// list of moves if the club has none. A direct message has the defaults.
func (b *bot) settingsFor(ctx context.Context, req *request) (settings club.Settings, err error) {
	if req.Guild != "" {
		settings, err = b.club.Settings(ctx, req.Guild)
	}
	if settings.RPSMoves == nil {
		settings.RPSMoves = b.config.RPSMoves
	}
	return settings, err
}

// startingGame wraps a handler that starts a game, which a club may allow in
// some channels only. A thread goes by its parent.
func (b *bot) startingGame(start func(context.Context, *request, club.Settings) (reply, error)) handler {
	return func(ctx context.Context, req *request) (reply, error) {
		settings, err := b.settingsFor(ctx, req)
		if err != nil {
			return reply{}, err
		}
		allowed := settings.Channels
		if len(allowed) > 0 && !slices.Contains(allowed, req.Channel) && !slices.Contains(allowed, req.Place.Parent) {
			return whisper("This club plays in " + channelList(allowed) + ". Start your game there."), nil
		}
		return start(ctx, req, settings)
	}
}

// inClub refuses a request from outside a server.
func inClub(run handler) handler {
	return func(ctx context.Context, req *request) (reply, error) {
		if req.Guild == "" {
			return reply{}, errNeedsServer
		}
		return run(ctx, req)
	}
}

// managersOnly does not rely on Discord's own check, which a server can override.
func managersOnly(run handler) handler {
	return inClub(func(ctx context.Context, req *request) (reply, error) {
		if !req.fromManager() {
			return reply{}, errNotManager
		}
		return run(ctx, req)
	})
}

func (r *request) fromManager() bool {
	return r.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0
}
