package page

import (
	"strconv"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// openTournaments is how many of the latest are unfolded.
const openTournaments = 3

func (w writer) tournaments(report *publish.Report) (nodes group) {
	for i, held := range report.Tournaments {
		nodes = append(nodes, el("details", class("card"), onlyIf(i < openTournaments, attr("open", "")),
			el("summary", el("h3", w.tournamentName(held)), el("span", class("note"),
				el("time", text(held.Date)), separator, w.say("tournament.entrants", phrase.Number("count", held.Entrants)),
				onlyIf(!held.Finished, group{separator, w.say("tournament.running")}),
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

func (w writer) tournamentName(held publish.Tournament) part {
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
func (w writer) results(held publish.Tournament, number int) part {
	if len(held.Bracket) > 0 {
		// It scrolls sideways, which a keyboard can only do to what has the focus.
		return el("div", class("bracket"), attr("tabindex", "0"), attr("role", "group"),
			attr("aria-label", w.Word(book.Say("bracket.label", phrase.Number("number", number)))),
			each(held.Bracket, w.round))
	}
	columns := []part{w.say("column.points")}
	if tournament.Format(held.Format) != tournament.ArcadeNight {
		columns = append(columns, w.recordColumns()...)
	}
	var lines []line
	for _, standing := range held.Standings {
		points := w.Word(phrase.Decimal(strconv.FormatFloat(standing.Points, 'f', -1, 64)))
		lines = append(lines, line{standing.Place, append([]string{points}, w.record(standing.Record)...)})
	}
	return group{w.table(columns, lines), onlyIf(len(lines) < held.Entrants, w.cutNote(len(lines)))}
}

func (w writer) round(round publish.Round) part {
	name := w.say("bracket.round", phrase.Number("number", round.Number))
	switch len(round.Matches) {
	case 1:
		name = w.say("bracket.final")
	case 2:
		name = w.say("bracket.semi-finals")
	}
	return el("div", el("h4", name), el("ol", each(round.Matches, func(match publish.Match) part {
		return el("li", el("div", w.side(match.Players[0], match.Through == 1), w.side(match.Players[1], match.Through == 2)))
	})))
}

func (w writer) side(player *publish.Player, through bool) part {
	switch {
	case player == nil:
		return el("p", el("i", w.say("bracket.bye")))
	case through:
		tick := el("span", attr("role", "img"), attr("aria-label", w.Word(book.Say("bracket.through"))), text("✓"))
		return el("p", class("through"), w.player(player), tick)
	default:
		return el("p", w.player(player))
	}
}
