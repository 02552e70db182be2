package admin

import (
	"context"
	"strconv"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// closeSeason has the season's name as its argument.
var closeSeason = interact.Button[int]{Action: "close-season", Spell: strconv.Itoa, Parse: strconv.Atoi}

func (a Admin) offerToCloseSeason(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	name, err := club.ParseSeasonName(req.Text("name"))
	if err != nil {
		return interact.Reply{}, err
	}
	settings, err := a.Club.Settings(ctx, req.Guild)
	if err != nil {
		return interact.Reply{}, err
	}
	season := club.Season{Number: settings.Season.Number, Name: name}
	question := locale.Say("season.question", phrase.With("season", present.Season(season)))
	return req.Ask(question, closeSeason.IDWith(season.Number, name), locale.Say("button.close-season")), nil
}

func (a Admin) closeSeason(ctx context.Context, req *interact.Request, number int) (interact.Reply, error) {
	season := club.Season{Number: number, Name: req.Argument()}
	origin := Origin(req)
	closed, err := a.Club.From(origin).CloseSeason(ctx, req.Guild, req.Caller(), number, season.Name)
	text := locale.Say("season.closed", phrase.With("season", present.Season(season)), phrase.Number("next", number+1), phrase.Number("number", number))
	if closed.Underway {
		text = words.Sentences(text, locale.Say("season.underway"))
	}
	reply := req.Settle(text)
	// The announcement may need this press's token, which works only once it has been answered.
	reply.More = func(func(rest.Message) bool) { a.Announcements.Hasten(ctx, req.Guild) }
	return reply, err
}
