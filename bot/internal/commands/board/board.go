package board

import (
	"context"
	"iter"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/present/painter"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/phrase"
)

var errHidden = locale.Refuse("board.hidden")

// Board shows a change to a match as the answer to the click that made it.
type Board struct {
	Sessions *session.Manager
	// Reader words a match's message, which everyone shares.
	Reader words.Reader
	// OnPaint is told of each frame that is shown.
	OnPaint func()
}

// Post shows a match that a request has started in a new message, or says why there is none.
func (b Board) Post(req *interact.Request, change *session.Change, err error) interact.Reply {
	switch {
	case err != nil:
		return Refuse(req, err)
	case req.IsPress() && !change.MayPaint():
		return req.Whisper(present.Linked(locale.Say("board.rematch-begun"), change.Match.Match))
	default:
		return b.show(req, change, interact.NewMessage)
	}
}

// Redraw shows a match in the message that was pressed. Even a refused press
// does that, if the message is out of date and the ticker cannot reach it.
func (b Board) Redraw(ctx context.Context, req *interact.Request, id ids.Match, change *session.Change, err error) interact.Reply {
	var note iter.Seq[rest.Message]
	if err != nil {
		if change = b.Sessions.Behind(ctx, id, Click(req)); change == nil {
			return Refuse(req, err)
		}
		note = req.Aside(explain(req, err))
	}
	form := interact.InPlace
	if !change.MayPaint() {
		form = interact.Acknowledgement
	}
	reply := b.show(req, change, form)
	reply.More = note
	return reply
}

// Confirm answers a command that changed a match. The ticker repaints the
// match's message, unless that is out of reach: then the answer replaces it.
func (b Board) Confirm(req *interact.Request, change *session.Change, done phrase.Phrase) interact.Reply {
	if req.BotSeesChannel() || painter.HasLiveToken(change.Match.Screen) {
		return req.Whisper(present.Linked(done, change.Match.Match))
	}
	reply := b.show(req, change, interact.NewMessage)
	reply.More = req.Aside(locale.Say("board.reposted"))
	return reply
}

func (b Board) show(req *interact.Request, change *session.Change, form interact.Form) interact.Reply {
	return interact.Reply{Deliver: func(ctx context.Context, send interact.Send) error {
		returned := false
		defer func() {
			if !returned { // A game's view has panicked, which must not keep the message locked.
				change.Done(ctx, session.Delivery{})
			}
		}()
		receipt, err := b.send(ctx, req, send, change.Match, form)
		returned = true

		why, rejected := whyUnshown(err)
		if !rejected {
			change.Done(ctx, session.Delivery{Shown: receipt.Shown, Message: receipt.Message, Token: session.Token(receipt.Token)})
			return err
		}
		outcome := locale.Say("board.out-of-date")
		if change.Withhold(ctx) {
			outcome = locale.Say("board.not-started")
		}
		_, _ = send(ctx, req.Whisper(words.Sentences(why, outcome)))
		return err
	}}
}

func (b Board) send(ctx context.Context, req *interact.Request, send interact.Send, match *session.Match, form interact.Form) (interact.Receipt, error) {
	reply := interact.Reply{Form: form, WantID: true}
	if form != interact.Acknowledgement {
		reply.Message = present.Match(b.Reader, match)
	}
	if form == interact.NewMessage {
		if req.RepliesAreHidden() && !match.Solo() && match.Rules.Level == "" {
			return interact.Receipt{}, errHidden // The other players would not see it.
		}
		reply.Message.Ping = present.Called(match)
	}
	receipt, err := send(ctx, reply)
	if receipt.Shown {
		b.OnPaint()
	}
	return receipt, err
}

func whyUnshown(err error) (phrase.Phrase, bool) {
	if why, refused := phrase.Why(err); refused {
		return why, true
	}
	return interact.WhyRejected(err)
}
