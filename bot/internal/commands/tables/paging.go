package tables

import (
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// pageShown is a disabled button that holds the page's number and language. If Previous and Next
// held them, their ids would change with each page, and Discord would fail a quick second press.
var pageShown = interact.Button[shownPage]{
	Action: "page-shown",
	Spell: func(p shownPage) string {
		return strings.TrimSuffix(strconv.Itoa(p.number)+"."+string(p.language), ".")
	},
	Parse: func(text string) (shownPage, error) {
		digits, language, _ := strings.Cut(text, ".")
		number, err := strconv.Atoi(digits)
		return shownPage{number, phrase.Language(language)}, err
	},
}

type shownPage struct {
	number   int
	language phrase.Language
}

// pager is the buttons under a table of more than one page. They have the step, 1 or -1, as their argument.
func pager[Table any](req *interact.Request, turn interact.Button[Table], table Table, page int, more bool) []rest.Row {
	if page == 1 && !more {
		return nil
	}
	return []rest.Row{{
		req.Reader.Button(turn.IDWith(table, "-1"), locale.Say("button.previous"), rest.Secondary, page > 1),
		req.Reader.Button(pageShown.ID(shownPage{page, req.Reader.Language()}), phrase.Int(page), rest.Secondary, false),
		req.Reader.Button(turn.IDWith(table, "1"), locale.Say("button.next"), rest.Secondary, more),
	}}
}

// turnedTo is the page that a press on a [pager] asks for.
func turnedTo(req *interact.Request) int {
	shown, _ := pageShown.Shown(req) // An old message has none, and counts as page 1.
	step, _ := strconv.Atoi(req.Argument())
	return max(shown.number, 1) + step
}

// asShown is a press on a [pager], to be answered in the table's language whoever pressed.
func asShown(req *interact.Request) *interact.Request {
	shown, _ := pageShown.Shown(req)
	shared := *req
	shared.Reader = req.Reader.In(shown.language)
	return &shared
}

func inPlace(reply interact.Reply, err error) (interact.Reply, error) {
	reply.Form = interact.InPlace
	return reply, err
}
