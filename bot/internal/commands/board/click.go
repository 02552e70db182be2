// Package board answers a request with the match that it has changed.
package board

import (
	"errors"
	"hash/crc32"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/phrase"
)

// Click is a request, as matches and tournaments see it.
func Click(req *interact.Request) match.Click {
	return match.Click{
		ID:        ids.Interaction(req.ID),
		Member:    req.Caller(),
		Guild:     req.Guild,
		Channel:   req.Channel,
		Language:  req.Reader.Language(),
		Parent:    req.ThreadParent(),
		MayThread: req.BotMayStartThreads(),
		Access:    display.Access{Edit: req.BotIsPresent(), Attach: req.BotMay(discord.AttachFiles)},
		Token:     req.EditToken(),
		Pressed:   req.IsPress(),
		Message:   ids.Message(req.Message.ID),
		Frame:     crc32.ChecksumIEEE([]byte(req.Message.Content)),
	}
}

// Refuse answers a request that could not start or change a match or a tournament.
func Refuse(req *interact.Request, err error) interact.Reply {
	switch {
	case errors.Is(err, matches.ErrDuplicate):
		return interact.Reply{Form: interact.Silence}
	case errors.Is(err, matches.ErrMayExist):
		return req.Say(explain(req, err)) // The game would replace this, and in private nobody else could play it.
	default:
		return req.Refuse(explain(req, err))
	}
}

func explain(req *interact.Request, err error) phrase.Phrase {
	busy, ok := errors.AsType[matches.BusyError](err)
	switch {
	case !ok:
		return req.Explain(err)
	case busy.Match.Arranged():
		return present.Linked(locale.Say("busy.tournament"), busy.Match)
	case busy.Match.Private():
		return locale.Say("busy.daily", words.Name("game", busy.Match.Rules.Game))
	case busy.Match.Phase == match.Lobby && busy.Match.Rules.ForGroup():
		return present.Linked(locale.Say("busy.lobby"), busy.Match)
	case busy.Match.Phase == match.Lobby:
		return present.Linked(locale.Say("busy.challenge"), busy.Match)
	default:
		return present.Linked(locale.Say("busy.playing"), busy.Match)
	}
}
