package bot

import (
	"iter"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/session"
)

// reply is a handler's answer.
type reply struct {
	form    form
	message rest.Message
	// withoutFiles is sent instead if the bot may not attach the message's files.
	withoutFiles *rest.Message
	choices      []rest.Choice
	// change, if set, is drawn into message and told how the delivery went.
	change *session.Change
	// more follows the reply. It is ranged over once, even if the reply fails, so it can clean up.
	more iter.Seq[rest.Message]
}

type form int

const (
	newMessage form = iota
	// followUp is a further message, once the reply is out.
	followUp
	inPlace
	acknowledgement
	// refresh has clients draw the pressed message again, unchanged.
	refresh
	suggestions
	silence
)

func say(text string) reply { return reply{message: rest.Message{Content: text}} }

func whisper(text string) reply { return reply{message: rest.Message{Content: text, Private: true}} }

// aside is a private note to follow a reply.
func aside(text string) iter.Seq[rest.Message] {
	return slices.Values([]rest.Message{whisper(text).message})
}

// ask puts a private question, with one button that says yes.
func ask(question string, yes control, label string) reply {
	response := whisper(question)
	response.message.Components = []rest.Row{{rest.Control{CustomID: yes.String(), Label: label, Style: discordgo.DangerButton}}}
	return response
}

// settle replaces a question with what came of it.
func settle(req *request, outcome string) reply {
	done := rest.Control{CustomID: req.Data.CustomID, Label: "Done", Style: discordgo.SecondaryButton, Disabled: true}
	return reply{form: inPlace, message: rest.Message{Content: outcome, Components: []rest.Row{{done}}}}
}

// post shows a match in a new message.
func post(change *session.Change, err error) (reply, error) { return reply{change: change}, err }

// redraw shows a match in the message that was pressed.
func redraw(change *session.Change, err error) (reply, error) {
	switch {
	case err != nil:
		return reply{}, err
	case change.MayPaint():
		return reply{form: inPlace, change: change}, nil
	default:
		return reply{form: acknowledgement, change: change}, nil
	}
}
