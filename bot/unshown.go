package bot

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/bot/internal/rest"
)

var errWouldBeHidden = errors.New("the other player would not see the reply")

// wouldBeHidden is true of a new message for two members, if Discord would show it to only one.
func wouldBeHidden(req *request, response reply) bool {
	if response.change == nil || response.form != newMessage || !req.repliesAreHidden() {
		return false
	}
	match := response.change.Match
	return !match.Solo() && match.Rules.Level == ""
}

// whyUnshown puts into words a refusal of what a message holds. It is "" for any
// other failure, after which a note would fare no better than the message did.
func whyUnshown(err error) string {
	switch kind := rest.KindOf(err); {
	case errors.Is(err, errWouldBeHidden):
		return "Only you can see my replies here, because you lack the **Use External Apps** permission and I am not in this server. " +
			"Ask a moderator for it or to invite me, or play in a direct message."
	case rest.Moderated(err):
		return "My reply was blocked by this server's AutoMod or by Discord's filter of links. Try other words, or ask a moderator."
	case kind == rest.Forbidden:
		return "I lack a permission that my reply needs here. Ask a moderator to check my permissions."
	case kind == rest.Invalid:
		return "Discord would not take my reply. Try again, and tell whoever hosts me if it keeps happening."
	default:
		return ""
	}
}

// explainUnshown answers with a private note in place of a reply that cannot be shown.
func (b *bot) explainUnshown(ctx context.Context, to *responder, response reply, why string) {
	switch {
	case response.change != nil && response.change.Withhold(ctx):
		why += " The game did not start."
	case response.change != nil:
		why += " The board is out of date."
	case response.form == newMessage && b.sessions.WithholdLobby(ctx, to.req.click()):
		why += " The tournament was not opened."
	}
	if _, err := to.send(ctx, whisper(why)); err != nil {
		b.log.Warn("a note did not arrive", "interaction", to.req.ID, "error", err)
	}
}
