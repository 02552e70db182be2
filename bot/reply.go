package bot

import (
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
	// aside follows the reply, for the caller alone.
	aside string
}

type form int

const (
	newMessage form = iota
	inPlace
	acknowledgement
	suggestions
	silence
)

func say(text string) reply { return reply{message: rest.Message{Content: text}} }

func whisper(text string) reply { return reply{message: rest.Message{Content: text, Private: true}} }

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
