package organise

import (
	"cmp"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
)

var startOption = interact.Optional(discord.TextOption, "start", locale.Say("command.tournament.create.start"))

// readTimer is zero if the host is to start the tournament.
func readTimer(req *interact.Request, settings club.Settings) (tournament.Timer, error) {
	text, zone := req.Text(startOption.Name), cmp.Or(settings.Zone, "UTC")
	if text == "" {
		return tournament.Timer{}, nil
	}
	at, err := club.ParseStart(text, zone, time.Now())
	return tournament.Timer{At: at, Zone: zone}, err
}
