package page

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// openTournaments is how many of the latest are unfolded.
const openTournaments = 3

func (w writer) tournaments(report *publish.Report) (nodes g.Group) {
	for i, held := range report.Tournaments {
		nodes = append(nodes, h.Details(h.Class("card"), g.If(i < openTournaments, g.Attr("open")),
			h.Summary(h.H3(w.tournamentName(held)), h.Span(h.Class("note"),
				h.Time(g.Text(held.Date)), separator, w.say("tournament.entrants", phrase.Number("count", held.Entrants)),
				g.If(!held.Finished, g.Group{separator, w.say("tournament.running")}),
			)),
			w.podium(held.Podium),
			w.results(held, i+1),
		))
	}
	if report.MoreTournaments {
		nodes = append(nodes, note(w.say("tournament.cut")))
	}
	return nodes
}

func (w writer) tournamentName(held publish.Tournament) g.Node {
	game := phrase.Text("game", held.Game)
	switch tournament.Format(held.Format) {
	case tournament.RoundRobin:
		return w.say("format.round-robin", game)
	case tournament.Swiss:
		return w.say("format.swiss", game)
	case tournament.Knockout:
		return w.say("format.knockout", game)
	case tournament.ArcadeNight:
		return w.say("format.arcade-night", game)
	default:
		return w.say("format.league", game)
	}
}

// results is a tournament's bracket, or else its standings.
func (w writer) results(held publish.Tournament, number int) g.Node {
	if len(held.Bracket) > 0 {
		// It scrolls sideways, which a keyboard can only do to what has the focus.
		return h.Div(h.Class("bracket"), h.TabIndex("0"), h.Role("group"),
			h.Aria("label", w.Word(book.Say("bracket.label", phrase.Number("number", number)))),
			g.Map(held.Bracket, w.round))
	}
	columns := []g.Node{w.say("column.points")}
	if tournament.Format(held.Format) != tournament.ArcadeNight {
		columns = append(columns, w.recordColumns()...)
	}
	var lines []line
	for _, standing := range held.Standings {
		points := strconv.FormatFloat(standing.Points, 'f', -1, 64)
		lines = append(lines, line{standing.Place, append([]string{points}, w.record(standing.Record)...)})
	}
	return g.Group{w.table(columns, lines), g.If(len(lines) < held.Entrants, w.cutNote(len(lines)))}
}

func (w writer) round(round publish.Round) g.Node {
	name := w.say("bracket.round", phrase.Number("number", round.Number))
	switch len(round.Matches) {
	case 1:
		name = w.say("bracket.final")
	case 2:
		name = w.say("bracket.semi-finals")
	}
	return h.Div(h.H4(name), h.Ol(g.Map(round.Matches, func(match publish.Match) g.Node {
		return h.Li(h.Div(w.side(match.Players[0], match.Through == 1), w.side(match.Players[1], match.Through == 2)))
	})))
}

func (w writer) side(player *publish.Player, through bool) g.Node {
	switch {
	case player == nil:
		return h.P(h.I(w.say("bracket.bye")))
	case through:
		tick := h.Span(h.Role("img"), h.Aria("label", w.Word(book.Say("bracket.through"))), g.Text("✓"))
		return h.P(h.Class("through"), w.player(player), tick)
	default:
		return h.P(w.player(player))
	}
}
