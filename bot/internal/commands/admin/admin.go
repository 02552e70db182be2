// Package admin has /club, with which managers run their club.
package admin

import (
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/erasure"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/store"
)

// Admin is what its command uses.
type Admin struct {
	Club          *club.Club
	Announcements *announcements.Service
	Servers       discord.Servers
	Eraser        *erasure.Eraser
	Settings      setup.Settings
	Queue         *interact.Queue
	Publisher     *publish.Publisher
}

// Feature returns the command and its buttons.
func (a Admin) Feature() interact.Feature {
	name := interact.Optional(discord.TextOption, "name", locale.Say("command.club.season.name"))
	name.MaxLength = club.MaxSeasonName
	game := interact.Required(discord.TextOption, "game", locale.Say("command.club.void.game"))
	return interact.Feature{
		Commands: []interact.Command{{
			Name:     "club",
			Help:     locale.Say("command.club"),
			Managers: true,
			Subcommands: []interact.Command{
				a.settingsCommand(),
				{Name: "season", Help: locale.Say("command.club.season"), Private: true, Run: a.offerToCloseSeason, Options: []discord.Option{name}},
				{Name: "void", Help: locale.Say("command.club.void"), Private: true, Run: a.void, Options: []discord.Option{game}},
				{Name: "export", Help: locale.Say("command.club.export"), Private: true, Run: a.Queue.Slow(a.export)},
				a.publishCommand(),
				{Name: "log", Help: locale.Say("command.club.log"), Private: true, Run: a.log},
				{Name: "erase", Help: locale.Say("command.club.erase"), Private: true, Run: offerToErase},
			},
		}},
		Buttons: []interact.Route{
			closeSeason.On(a.closeSeason, interact.ManagersOnly),
			turnLog.On(a.turnLog, interact.ManagersOnly),
			eraseClub.On(a.erase, interact.ManagersOnly),
		},
	}
}

// Origin is where a manager is, and how they can be told more.
func Origin(req *interact.Request) store.Origin {
	return store.Origin{Channel: req.Channel, Token: req.EditToken(), Language: req.Reader.Language()}
}
