// Package board answers a request with the match that it has changed.
package board

import (
	"errors"
	"hash/crc32"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// Click is a request, as the matches see it.
func Click(req *interact.Request) session.Click {
	return session.Click{
		ID:      req.ID,
		Member:  req.Caller(),
		Guild:   req.Guild,
		Channel: req.Channel,
		Access:  store.Access{Edit: req.BotIsPresent(), Attach: req.BotMay(discord.AttachFiles)},
		Message: req.Message.ID,
		Frame:   crc32.ChecksumIEEE([]byte(req.Message.Content)),
	}
}

// Token edits a request's answer.
func Token(req *interact.Request) session.Token { return session.Token(req.EditToken()) }

// Refuse answers a request that could not start or change a match or a tournament.
func Refuse(req *interact.Request, err error) interact.Reply {
	switch {
	case errors.Is(err, session.ErrDuplicate):
		return interact.Reply{Form: interact.Silence}
	case errors.Is(err, session.ErrMayExist):
		return req.Say(explain(req, err)) // The game would replace this, and in private nobody else could play it.
	default:
		return req.Refuse(explain(req, err))
	}
}

func explain(req *interact.Request, err error) phrase.Phrase {
	busy, ok := errors.AsType[session.BusyError](err)
	switch {
	case !ok:
		return req.Explain(err)
	case busy.Match.Fixture.Tournament != "":
		return present.Linked(locale.Say("busy.tournament"), busy.Match)
	case busy.Match.Phase == store.Invited:
		return present.Linked(locale.Say("busy.challenge"), busy.Match)
	default:
		return present.Linked(locale.Say("busy.playing"), busy.Match)
	}
}
