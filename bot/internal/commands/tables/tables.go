// Package tables shows a club's ratings, scores, wins and titles, with /leaderboard, /stats, /champions and /points.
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

// Feature returns the commands and buttons.
func (t Tables) Feature() interact.Feature {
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
				Options: []discord.Option{interact.Optional(discord.MemberOption, "member", locale.Say("command.stats.member")), seasonOption.Option()},
				Run:     interact.InServer(t.stats),
			},
			{
				Name: "champions",
				Help: locale.Say("command.champions"),
				Run:  interact.InServer(t.champions),
			},
			{
				Name:    "points",
				Help:    locale.Say("command.points"),
				Options: []discord.Option{seasonOption.Option()},
				Run:     interact.InServer(t.points),
			},
		},
		Buttons: []interact.Route{
			turnPage.On(t.turnPage, interact.InServer),
			turnHall.On(t.turnHall, interact.InServer),
			turnPoints.On(t.turnPoints, interact.InServer),
		},
	}
}

// hasWins is true of a group game. The game may be nil, if it is no longer on offer.
func hasWins(game *arcade.Definition) bool {
	return game != nil && !game.Seats.IsDuel() && !game.Seats.IsSolo()
}
