package organise

import (
	"errors"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

const usualLeagueWeeks = 8

var (
	endsOption  = interact.Optional(discord.TextOption, "ends", locale.Say("command.tournament.create.ends", phrase.Number("weeks", usualLeagueWeeks)))
	whichOption = interact.OneOf[tournaments.Which]{Name: "which", Help: locale.Say("command.tournament.which"),
		Values: []tournaments.Which{tournaments.TheLeague, tournaments.TheTournament}}
)

// newDuels opens the lobby of any format for duels.
func newDuels(req *interact.Request, format tournament.Format, settings club.Settings, rounds int) (*tournament.Tournament, error) {
	ends := req.Text(endsOption.Name)
	switch {
	case format != tournament.League && ends != "":
		return nil, locale.Refuse("league.refusal.ends-not-league")
	case format != tournament.League:
		return tournament.New(format, rounds)
	case rounds > 0:
		return nil, locale.Refuse("league.refusal.rounds")
	}
	now, err := settings.Now()
	if err != nil {
		return nil, err
	}
	end, err := readEnd(ends, now)
	return tournament.NewLeague(end), err
}

// readEnd returns the last second of a league's last day, in the zone of now.
func readEnd(text string, now time.Time) (end time.Time, err error) {
	day := now.AddDate(0, 0, 7*usualLeagueWeeks)
	if text != "" {
		day, err = typed.Date(text, now)
	}
	end = time.Date(day.Year(), day.Month(), day.Day(), 23, 59, 59, 0, now.Location())
	switch {
	case errors.Is(err, typed.ErrDayOrMonth):
		return end, locale.Refuse("league.date.ambiguous")
	case errors.Is(err, typed.ErrNoSuchDay):
		return end, locale.Refuse("league.date.no-such-day")
	case errors.Is(err, typed.ErrWrongWeekday):
		return end, locale.Refuse("league.date.wrong-weekday")
	case err != nil:
		return end, locale.Refuse("league.date.unreadable")
	case !end.After(now):
		return end, locale.Refuse("league.date.past", words.Date("date", end))
	case end.After(now.AddDate(1, 0, 1)):
		return end, locale.Refuse("league.date.far", words.Date("date", end))
	}
	return end, nil
}

func welcomeToLeague(req *interact.Request, t *tournament.Record) interact.Reply {
	if t.Phase == tournament.Lobby {
		return req.Whisper(locale.Say("league.joined"))
	}
	reply := req.Whisper(locale.Say("league.joined-late"))
	reply.Message.Components = present.LeagueButtons(req.Reader, t)[:1]
	return reply
}
