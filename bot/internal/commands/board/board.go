package board

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/phrase"
)

var errHidden = locale.Refuse("board.hidden")

// Board shows a change to a match as the answer to the click that made it.
type Board struct {
	Matches *matches.Service
	// Reader words a match's message, which everyone shares.
	Reader words.Reader
	// OnPaint is told of each frame that is shown.
	OnPaint func()
}

// Post shows a match that a request has started in a new message, or says why there is none.
func (b Board) Post(req *interact.Request, m *match.Match, err error) interact.Reply {
	switch {
	case err != nil:
		return Refuse(req, err)
	case m.ID != ids.Match(req.ID) && m.Phase == match.Lobby:
		return req.Whisper(present.Linked(locale.Say("board.rejoined"), &m.Record))
	case m.ID != ids.Match(req.ID):
		return req.Whisper(present.Linked(locale.Say("board.rematch-begun"), &m.Record))
	default:
		return b.show(req, m.ID, interact.NewMessage)
	}
}

// Reopen shows a private run in a new message, after [match.Reopen].
func (b Board) Reopen(req *interact.Request, id ids.Match) interact.Reply {
	return b.show(req, id, interact.NewMessage)
}

// Redraw shows a match in the message that was pressed, or says why the press was refused.
func (b Board) Redraw(ctx context.Context, req *interact.Request, id ids.Match, refusal error) interact.Reply {
	if refusal == nil {
		return b.show(req, id, interact.InPlace)
	}
	if reply, behind := b.CatchUp(ctx, req, id); behind {
		reply.More = req.Aside(explain(req, refusal))
		return reply
	}
	return Refuse(req, refusal)
}

// CatchUp redraws the pressed message, if it is out of date and the scheduler cannot reach it.
func (b Board) CatchUp(ctx context.Context, req *interact.Request, id ids.Match) (reply interact.Reply, behind bool) {
	_, err := b.Matches.Do(ctx, id, Click(req), match.Refresh)
	return b.show(req, id, interact.InPlace), err == nil
}

// Confirm answers a command that changed a match. The scheduler repaints the
// match's message, unless that is out of reach: then the answer replaces it.
func (b Board) Confirm(req *interact.Request, m *match.Match, done phrase.Phrase) interact.Reply {
	if req.BotSeesChannel() || m.Screen.Token.Works(time.Now()) {
		if m.Began() && m.Unplayable == nil && m.Definition.RealTime == nil {
			return interact.Reply{Message: present.AfterCommand(req.Reader, m, done)}
		}
		return req.Whisper(present.Linked(done, &m.Record))
	}
	reply := b.show(req, m.ID, interact.NewMessage)
	reply.More = req.Aside(locale.Say("board.reposted"))
	return reply
}

func (b Board) show(req *interact.Request, id ids.Match, form interact.Form) interact.Reply {
	draw := func(m *match.Match) (rest.Message, error) {
		message := present.Match(b.Reader.In(m.Language()), m)
		if form != interact.NewMessage {
			return message, nil
		}
		if req.RepliesAreHidden() && !m.Solo() && m.Rules.Level == "" {
			return message, errHidden // The other players would not see it.
		}
		message.Ping, message.Private = present.Called(m), m.Private()
		return message, nil
	}
	return Answer[ids.Match, *match.Match]{
		Messages: b.Matches.Messages, ID: id, Form: form, Draw: draw, NotStarted: locale.Say("board.not-started"), OnShown: b.OnPaint,
	}.To(req)
}
