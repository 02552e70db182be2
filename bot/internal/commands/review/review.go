// Package review looks back at a finished game, with /analyze and /replay.
package review

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/names"
)

// Review is what its commands use.
type Review struct {
	Games   arcade.List
	Matches *matches.Service
	Club    *club.Club
	Names   *names.Directory
	Queue   *interact.Queue
}

// Feature returns the commands. There is no /analyze if no game has an analyst.
func (r Review) Feature() interact.Feature {
	var commands []interact.Command
	if choice := r.analyzable(); len(choice.Values) > 0 {
		commands = append(commands, interact.Command{
			Name:    "analyze",
			Help:    locale.Say("command.analyze"),
			Options: []discord.Option{choice.Option()},
			Run:     r.Queue.Slow(r.analyze),
		})
	}
	buttons := []interact.Route{present.Watch.On(r.watch, r.Queue.Slow)}
	return interact.Feature{Buttons: buttons, Commands: append(commands, interact.Command{
		Name:    "replay",
		Help:    locale.Say("command.replay"),
		Options: []discord.Option{interact.Optional(discord.TextOption, "game", locale.Say("command.replay.game"))},
		Run:     r.Queue.Slow(r.replay),
	})}
}
