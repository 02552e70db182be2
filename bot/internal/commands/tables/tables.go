// Package tables shows a club's ratings and scores, with /leaderboard and /stats.
package tables

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
)

// Tables is what its commands use.
type Tables struct {
	Games arcade.List
	Club  *club.Club
	Names *names.Directory
}

// Feature returns the commands and buttons. There are none if no game has ratings or high scores.
func (t Tables) Feature() interact.Feature {
	if len(t.ranked()) == 0 {
		return interact.Feature{}
	}
	return interact.Feature{
		Commands: []interact.Command{
			{
				Name:    "leaderboard",
				Help:    locale.Say("command.leaderboard"),
				Options: []discord.Option{t.gameOption().Option(), setup.Mode.Option(), seasonOption.Option(), editionOption.Option()},
				Run:     interact.InServer(t.leaderboard),
			},
			{
				Name:    "stats",
				Help:    locale.Say("command.stats"),
				Options: []discord.Option{interact.Optional(discord.MemberOption, "member", locale.Say("command.stats.member"))},
				Run:     interact.InServer(t.stats),
			},
		},
		Buttons: []interact.Route{turnPage.On(t.turnPage, interact.InServer)},
	}
}

func (t Tables) ranked() arcade.List {
	return t.Games.Where(func(game *arcade.Definition) bool { return game.Seats.IsDuel() || game.Seats.IsSolo() })
}
