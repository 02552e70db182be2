package interact

import (
	"context"
	"iter"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Reply is a handler's answer.
type Reply struct {
	Form    Form
	Message rest.Message
	// WithoutFiles is sent instead if the bot may not attach the message's files.
	WithoutFiles *rest.Message
	// WantID asks Discord for a new message's id, for the [Receipt].
	WantID bool
	// Deliver, if set, is called in place of sending Message, for a feature that
	// must know how the sending went. It returns the error that send gave it.
	Deliver func(ctx context.Context, send Send) error
	// More follows the reply. It is ranged over once, even if the reply fails, so it can clean up.
	More iter.Seq[rest.Message]

	choices []rest.Choice
}

// Form is where a reply goes.
type Form int

// The forms of a reply.
const (
	NewMessage Form = iota
	// InPlace replaces the message that was pressed.
	InPlace
	// Acknowledgement accepts a press, and changes nothing.
	Acknowledgement
	// Silence sends nothing, for an interaction that has been answered already.
	Silence
	// refresh has clients draw the pressed message again, unchanged.
	refresh
	suggestions
)

// Send sends a reply's message as the answer or, once there is one, after it.
type Send func(context.Context, Reply) (Receipt, error)

// Receipt is what came of sending a reply. It is empty for a private one without WantID.
type Receipt struct {
	// Shown is true if the message is now on screen.
	Shown bool
	// Message is its id, if Discord told it.
	Message string
	// Token is set if the answer gave one that edits that message.
	Token display.Token
}

// Say is a reply that everyone sees.
func (r *Request) Say(text phrase.Phrase) Reply { return Reply{Message: r.Reader.Message(text)} }

// Whisper is a reply for the caller alone.
func (r *Request) Whisper(text phrase.Phrase) Reply { return Reply{Message: r.Private(text)} }

// Private is a message for the caller alone.
func (r *Request) Private(text phrase.Phrase) rest.Message {
	message := r.Reader.Message(text)
	message.Private = true
	return message
}

// Aside is a private note to follow a reply.
func (r *Request) Aside(text phrase.Phrase) iter.Seq[rest.Message] {
	return slices.Values([]rest.Message{r.Private(text)})
}

// Refuse tells the caller why nothing happened.
func (r *Request) Refuse(why phrase.Phrase) Reply {
	if len(r.Data.Values) > 0 {
		// A refused pick would stay selected, and picking it again would send nothing.
		return Reply{Form: refresh, More: r.Aside(why)}
	}
	return r.Whisper(why)
}

// Ask puts a private question, with one button that says yes.
func (r *Request) Ask(question phrase.Phrase, yesID string, yes phrase.Phrase) Reply {
	reply := r.Whisper(question)
	reply.Message.Components = []rest.Row{{r.Reader.Button(yesID, yes, rest.Danger, true)}}
	return reply
}

// Settle replaces a question with what came of it.
func (r *Request) Settle(outcome phrase.Phrase) Reply {
	message := r.Reader.Message(outcome)
	message.Components = []rest.Row{{r.Reader.Button(r.Data.CustomID, locale.Say("button.done"), rest.Secondary, false)}}
	return Reply{Form: InPlace, Message: message}
}
