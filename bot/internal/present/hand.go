package present

import (
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

// Again is the argument of the [Hand] button that is on the hand itself.
const Again = "again"

// PrivateHand is what one member alone may see of a match.
func PrivateHand(reader words.Reader, m *match.Match, member ids.Member) (rest.Message, error) {
	view, err := m.ViewFor(member)
	if err != nil {
		return rest.Message{}, err
	}
	var drawing Drawing
	if view.Scene != nil && !view.ButtonsShowScene {
		drawing = Draw(*view.Scene, m.Rules.Style, m.Screen.Access.Attach)
	}
	title := locale.Say("hand.title")
	if !view.Title.IsZero() {
		title = view.Title
	}
	message := reader.Message(words.Lines(words.Bold(title), drawing.Text, view.Note, ownPlace(m, member), status(m)))
	message.Private, message.Files = true, drawing.Files(reader, words.Lines(title, view.Note))
	if message.Components = moveButtons(reader, m, PlayHand, view); len(message.Components) < maxRows {
		again := reader.Button(Hand.IDWith(m.ID, Again), locale.Say("button.refresh"), rest.Secondary, m.Phase != match.Finished)
		message.Components = append(message.Components, rest.Row{again})
	}
	return message, nil
}
