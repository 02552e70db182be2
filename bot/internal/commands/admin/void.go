package admin

import (
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

func (a Admin) void(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	voided, err := a.Club.Void(ctx, req.Guild, req.Caller(), setup.TypedGameID(req))
	if err != nil {
		return interact.Reply{}, err
	}
	var text phrase.Phrase
	switch {
	case voided.Underway:
		text = locale.Say("void.underway")
	case len(voided.Members) == 0:
		return req.Whisper(locale.Say("void.party", phrase.Text("game", voided.Game))), nil
	default:
		text = locale.Say("void.done", phrase.Text("game", voided.Game), phrase.With("players", words.And(words.Each(voided.Members, words.Mention)...)))
	}
	if voided.Fixture.Tournament != "" {
		text = words.Sentences(text, locale.Say("void.tournament", phrase.With("table", present.Table(voided.Fixture))))
	}
	return req.Whisper(text), nil
}
