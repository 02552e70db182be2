package bot

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/session"
)

func (b *bot) moveCommand() command {
	return command{
		name: "move",
		help: "Play a cell in your game in this channel",
		options: []*discordgo.ApplicationCommandOption{
			required(discordgo.ApplicationCommandOptionInteger, "x", "The column, counted from the left"),
			required(discordgo.ApplicationCommandOptionInteger, "y", "The row, counted from the top"),
		},
		private: true,
		run: func(ctx context.Context, req *request) (reply, error) {
			id, err := b.sessions.Live(ctx, req.click())
			if err != nil {
				return reply{}, err
			}
			x, y := req.text("x"), req.text("y")
			change, err := b.sessions.Play(ctx, id, req.click(), games.Move(x+","+y))
			if err != nil {
				return reply{}, err
			}
			return confirm(req, change, fmt.Sprintf("You played x %s, y %s.", plain(x), plain(y))), nil
		},
	}
}

func (b *bot) resignCommand() command {
	return command{
		name:    "resign",
		help:    "Give up your game in this channel, or withdraw your challenge",
		private: true,
		run: func(ctx context.Context, req *request) (reply, error) {
			id, err := b.sessions.Live(ctx, req.click())
			if err != nil {
				return reply{}, err
			}
			change, err := b.sessions.Resign(ctx, id, req.click())
			if err != nil {
				return reply{}, err
			}
			if !change.Match.Began() {
				return confirm(req, change, "You withdrew your challenge."), nil
			}
			return confirm(req, change, "You resigned."), nil
		},
	}
}

// confirm answers a command that changed a match. The ticker repaints the
// match's message, unless that is out of reach: then the answer replaces it.
func confirm(req *request, change *session.Change, done string) reply {
	match := change.Match
	canEdit := req.botIsPresent() && (req.Context == inBotDM || req.botMay(discordgo.PermissionViewChannel))
	if canEdit || hasLiveToken(match.Screen) {
		return whisper(done + linkTo(match.Match))
	}
	return reply{change: change, more: aside(repostedBoard)}
}
