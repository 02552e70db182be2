package board

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Answer shows the latest state of a match or a tournament as the answer to a
// request, under its message's lock.
type Answer[K ~string, S display.Subject] struct {
	Messages *display.Keeper[K, S]
	ID       K
	Form     interact.Form
	// Draw makes the message, or refuses to.
	Draw func(S) (rest.Message, error)
	// NotStarted is what the member is told if a first message cannot be shown.
	NotStarted phrase.Phrase
	// OnShown is optional.
	OnShown func()
}

// To returns the answer as a reply to a request.
func (a Answer[K, S]) To(req *interact.Request) interact.Reply {
	return interact.Reply{Deliver: func(ctx context.Context, send interact.Send) (failure error) {
		patience, sent := min(display.Patience, req.TimeToAnswer()), false
		if a.Form == interact.NewMessage {
			patience = display.Timeout // No one else can post it.
		}
		var note phrase.Phrase
		err := a.Messages.Show(ctx, a.ID, patience, func(subject S) (display.Delivery, error) {
			var receipt interact.Receipt
			receipt, failure = a.send(ctx, send, subject)
			sent = true
			if why, rejected := whyUnshown(failure); rejected {
				note = words.Sentences(why, a.outcome(subject))
				return display.Delivery{}, display.ErrWithheld
			}
			if failure != nil {
				return display.Delivery{}, display.ErrUnanswered
			}
			return display.Delivery{Message: ids.Message(receipt.Message), Token: receipt.Token}, nil
		})
		switch {
		case !note.IsZero():
			_, _ = send(ctx, req.Whisper(note))
		case !sent && a.Form == interact.InPlace: // The change stands, and the scheduler shows it.
			return Acknowledge(a.Messages, a.ID).Deliver(ctx, send)
		case !sent:
			_, _ = send(ctx, req.Say(req.Explain(err)))
		}
		return cmp.Or(failure, err)
	}}
}

func (a Answer[K, S]) send(ctx context.Context, send interact.Send, subject S) (interact.Receipt, error) {
	message, err := a.Draw(subject)
	if err != nil {
		return interact.Receipt{}, err
	}
	receipt, err := send(ctx, interact.Reply{Form: a.Form, Message: message, WantID: true})
	if err == nil && a.OnShown != nil {
		a.OnShown()
	}
	return receipt, err
}

func (a Answer[K, S]) outcome(subject S) phrase.Phrase {
	if subject.Display().NeverPosted() {
		return a.NotStarted
	}
	return locale.Say("board.out-of-date")
}

func whyUnshown(err error) (phrase.Phrase, bool) {
	if why, refused := phrase.Why(err); refused {
		return why, true
	}
	return interact.WhyRejected(err)
}

// Acknowledge accepts a press and shows nothing yet. Its token is kept for the next repaint.
func Acknowledge[K ~string, S display.Subject](messages *display.Keeper[K, S], id K) interact.Reply {
	return interact.Reply{Deliver: func(ctx context.Context, send interact.Send) error {
		receipt, err := send(ctx, interact.Reply{Form: interact.Acknowledgement})
		if err == nil {
			messages.NoteToken(id, receipt.Token)
		}
		return err
	}}
}
