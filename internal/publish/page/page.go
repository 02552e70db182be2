// Package page lays out a club's report as one HTML file that needs nothing else.
//
// It is built with gomponents, which escapes every text and attribute.
// html/template would cost megabytes: see "The binary's size" in docs/architecture.md.
package page

import (
	"bytes"
	"cmp"
	"embed"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/phrase"
)

// policy has the browser hold the page to its promise: no script and no outside request.
const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

var (
	//go:embed en.json
	files embed.FS
	book  = phrase.MustLoad(files)

	//go:embed style.css
	style string
)

// HTML is the page of a report. The reader words it, and should escape nothing.
func HTML(report *publish.Report, reader phrase.Reader) ([]byte, error) {
	var file bytes.Buffer
	err := writer{reader}.document(report).Render(&file)
	return file.Bytes(), err
}

// A writer makes the parts of a page in one reader's words.
type writer struct{ phrase.Reader }

func (w writer) say(key string, args ...phrase.Arg) g.Node {
	return g.Text(w.Word(book.Say(key, args...)))
}

type section struct {
	id      string
	heading g.Node
	content g.Group
}

func (w writer) sections(report *publish.Report) (shown []section) {
	for _, s := range []section{
		{"champions", w.say("section.champions"), w.champions(report.Champions)},
		{"points", w.say("section.points"), w.points(report.Points)},
		{"leaderboards", w.say("section.tables"), g.Map(report.Tables, w.leaderboard)},
		{"tournaments", w.say("section.tournaments"), w.tournaments(report)},
	} {
		if len(s.content) > 0 {
			shown = append(shown, s)
		}
	}
	return shown
}

func (w writer) document(report *publish.Report) g.Node {
	title := cmp.Or(report.Title, w.Word(book.Say("page.title")))
	sections := w.sections(report)
	return h.Doctype(h.HTML(h.Lang(w.Word(book.Say("page.language"))),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.Meta(g.Attr("http-equiv", "Content-Security-Policy"), h.Content(policy)),
			h.Link(h.Rel("icon"), h.Href("data:,")), // Without one, a browser asks for /favicon.ico.
			h.TitleEl(g.Text(title)),
			h.StyleEl(g.Raw(style)),
		),
		h.Body(
			h.Header(
				h.H1(typedText(title)),
				h.P(w.season(report.Season), separator, w.say("page.date", phrase.Text("date", report.Date))),
				g.If(len(sections) > 1, h.Nav(g.Map(sections, func(s section) g.Node { return h.A(h.Href("#"+s.id), s.heading) }))),
			),
			h.Main(
				g.If(len(report.Tables)+len(report.Tournaments) == 0, note(w.say("page.empty"))),
				g.Map(sections, func(s section) g.Node { return h.Section(h.ID(s.id), h.H2(s.heading), s.content) }),
			),
			h.Footer(note(w.say("page.footer"))),
		),
	))
}

var separator = g.Text(" · ")

func (w writer) season(season publish.Season) g.Node {
	numbered := w.say("season.numbered", phrase.Number("number", season.Number))
	if season.Name == "" {
		return numbered
	}
	return g.Group{numbered, separator, typedText(season.Name)}
}

func (w writer) player(player *publish.Player) g.Node {
	if player.Name == "" {
		return h.I(w.say("player.unnamed", phrase.Number("number", player.Number)))
	}
	return typedText(player.Name)
}

// typedText is what a member wrote. If it runs right to left, it does not reorder what is round it.
func typedText(text string) g.Node { return g.El("bdi", g.Text(text)) }

func note(text g.Node) g.Node { return h.P(h.Class("note"), text) }
