package tables

import (
	"strconv"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// pageShown is a disabled button that holds the page's number. If Previous and Next
// held it, their ids would change with each page, and Discord would fail a quick second press.
var pageShown = interact.Button[int]{Action: "page-shown", Spell: strconv.Itoa, Parse: strconv.Atoi}

// pager is the buttons under a table of more than one page. They have the step, 1 or -1, as their argument.
func pager[Table any](req *interact.Request, turn interact.Button[Table], table Table, page int, more bool) []rest.Row {
	if page == 1 && !more {
		return nil
	}
	return []rest.Row{{
		req.Reader.Button(turn.IDWith(table, "-1"), locale.Say("button.previous"), rest.Secondary, page > 1),
		req.Reader.Button(pageShown.ID(page), phrase.Int(page), rest.Secondary, false),
		req.Reader.Button(turn.IDWith(table, "1"), locale.Say("button.next"), rest.Secondary, more),
	}}
}

// turnedTo is the page that a press on a [pager] asks for.
func turnedTo(req *interact.Request) int {
	shown, _ := pageShown.Shown(req) // An old message has none, and counts as page 1.
	step, _ := strconv.Atoi(req.Argument())
	return max(shown, 1) + step
}

func inPlace(reply interact.Reply, err error) (interact.Reply, error) {
	reply.Form = interact.InPlace
	return reply, err
}
