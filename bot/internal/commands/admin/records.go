package admin

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

var (
	// closeSeason has the season's name as its argument.
	closeSeason = interact.Button[int]{Action: "close-season", Spell: strconv.Itoa, Parse: strconv.Atoi}
	eraseClub   = interact.ButtonFor[ids.Guild]("erase-club")
)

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
	_, err := a.Club.From(origin).CloseSeason(ctx, req.Guild, req.Caller(), number, season.Name)
	reply := req.Settle(locale.Say("season.closed", phrase.With("season", present.Season(season)), phrase.Number("next", number+1), phrase.Number("number", number)))
	// The announcement may need this press's token, which works only once it has been answered.
	reply.More = func(func(rest.Message) bool) { a.Announcements.Hasten(ctx, req.Guild) }
	return reply, err
}

func (a Admin) void(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	voided, err := a.Club.Void(ctx, req.Guild, req.Caller(), setup.TypedGameID(req))
	if err != nil {
		return interact.Reply{}, err
	}
	if len(voided.Members) == 0 {
		return req.Whisper(locale.Say("void.party", phrase.Text("game", voided.Game))), nil
	}
	text := locale.Say("void.done", phrase.Text("game", voided.Game), phrase.With("players", words.And(words.Each(voided.Members, words.Mention)...)))
	if voided.Fixture.Tournament != "" {
		text = words.Sentences(text, locale.Say("void.tournament", phrase.With("table", present.Table(voided.Fixture))))
	}
	return req.Whisper(text), nil
}

func (a Admin) export(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	next, stop := iter.Pull2(a.Club.Export(ctx, req.Guild, req.Caller()))
	nextPart := func() (rest.Message, bool, error) {
		file, err, ok := next()
		part := req.Private(locale.Say("export.part"))
		part.Files = []rest.File{{Name: file.Name, ContentType: file.ContentType, Data: file.Data}}
		return part, ok, err
	}
	first, _, err := nextPart()
	if err != nil {
		stop()
		return interact.Reply{}, err
	}
	return interact.Reply{Message: first, WithoutFiles: new(req.Private(present.NeedsFiles)), More: func(yield func(rest.Message) bool) {
		defer stop()
		for part, ok, err := nextPart(); ok; part, ok, err = nextPart() {
			if err != nil {
				why := req.Explain(fmt.Errorf("the export of server %s was cut short: %w", req.Guild, err))
				yield(req.Private(words.Sentences(locale.Say("export.incomplete"), why)))
				return
			}
			if !yield(part) {
				return
			}
		}
	}}, nil
}

func offerToErase(_ context.Context, req *interact.Request) (interact.Reply, error) {
	return req.Ask(locale.Say("erase.question"), eraseClub.ID(req.Guild), locale.Say("button.erase")), nil
}

func (a Admin) erase(ctx context.Context, req *interact.Request, _ ids.Guild) (interact.Reply, error) {
	if err := a.Eraser.Guild(ctx, req.Guild); err != nil {
		return interact.Reply{}, err
	}
	reply := req.Settle(locale.Say("erase.done"))
	// The log is gone too, so this is how the club learns who did it.
	reply.More = slices.Values([]rest.Message{req.Reader.Message(locale.Say("erase.announcement", words.Member("member", req.Caller())))})
	return reply, nil
}

// Origin is where a manager is, and how they can be told more.
func Origin(req *interact.Request) store.Origin {
	return store.Origin{Channel: req.Channel, Token: req.EditToken(), Language: req.Reader.Language()}
}
