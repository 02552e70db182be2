// Package page lays out a club's report as one HTML file that needs nothing else.
//
// It is built as a tree of nodes, whose renderer escapes every text and attribute.
// html/template would cost megabytes: see "The binary's size" in docs/architecture.md.
package page

import (
	"bytes"
	"cmp"
	"embed"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/phrase"
)

// policy has the browser hold the page to its promise: no script and no outside request.
const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

var (
	//go:embed *.json
	files embed.FS
	book  = phrase.MustLoad(files)

	//go:embed style.css
	style string
)

// HTML is the page of a report. The reader words it, and should escape nothing.
func HTML(report *publish.Report, reader phrase.Reader) ([]byte, error) {
	var file bytes.Buffer
	err := writeDocument(&file, writer{reader}.document(report))
	return file.Bytes(), err
}

// A writer makes the parts of a page in one reader's words.
type writer struct{ phrase.Reader }

func (w writer) say(key string, args ...phrase.Arg) part {
	return text(w.Word(book.Say(key, args...)))
}

type section struct {
	id      string
	heading part
	content group
}

func (w writer) sections(report *publish.Report) (shown []section) {
	for _, s := range []section{
		{"champions", w.say("section.champions"), w.champions(report.Champions)},
		{"points", w.say("section.points"), w.points(report.Points)},
		{"leaderboards", w.say("section.tables"), each(report.Tables, w.leaderboard)},
		{"tournaments", w.say("section.tournaments"), w.tournaments(report)},
	} {
		if len(s.content) > 0 {
			shown = append(shown, s)
		}
	}
	return shown
}

func (w writer) document(report *publish.Report) part {
	title := cmp.Or(report.Title, w.Word(book.Say("page.title")))
	sections := w.sections(report)
	return el("html", attr("lang", w.Word(book.Say("page.language"))),
		el("head",
			el("meta", attr("charset", "utf-8")),
			el("meta", attr("name", "viewport"), attr("content", "width=device-width, initial-scale=1")),
			el("meta", attr("http-equiv", "Content-Security-Policy"), attr("content", policy)),
			el("link", attr("rel", "icon"), attr("href", "data:,")), // Without one, a browser asks for /favicon.ico.
			el("title", text(title)),
			el("style", text(style)),
		),
		el("body",
			el("header",
				el("h1", typedText(title)),
				el("p", w.season(report.Season), separator, w.say("page.date", phrase.Text("date", report.Date))),
				onlyIf(len(sections) > 1, el("nav", each(sections, func(s section) part { return el("a", attr("href", "#"+s.id), s.heading) }))),
			),
			el("main",
				onlyIf(len(report.Tables)+len(report.Tournaments) == 0, note(w.say("page.empty"))),
				each(sections, func(s section) part { return el("section", attr("id", s.id), el("h2", s.heading), s.content) }),
			),
			el("footer", note(w.say("page.footer"))),
		),
	)
}

var separator = text(" · ")

func (w writer) season(season publish.Season) part {
	numbered := w.say("season.numbered", phrase.Number("number", season.Number))
	if season.Name == "" {
		return numbered
	}
	return group{numbered, separator, typedText(season.Name)}
}

func (w writer) player(player *publish.Player) part {
	if player.Name == "" {
		return el("i", w.say("player.unnamed", phrase.Number("number", player.Number)))
	}
	return typedText(player.Name)
}

// typedText is what a member wrote. If it runs right to left, it does not reorder what is round it.
func typedText(typed string) part { return el("bdi", text(typed)) }

func note(words part) part { return el("p", class("note"), words) }
