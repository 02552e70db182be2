package page

import (
	"slices"
	"strconv"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/phrase"
)

// openRows is how much of a table shows before it is unfolded.
const openRows = 10

// A line is a row of any table: a place, and a figure for each column.
type line struct {
	publish.Place
	figures []string
}

func (w writer) table(columns []part, lines []line) part {
	head := el("thead", el("tr",
		el("th", attr("scope", "col"), class("rank"), w.say("column.rank")),
		el("th", attr("scope", "col"), class("player"), w.say("column.player")),
		each(columns, func(column part) part { return el("th", attr("scope", "col"), column) }),
	))
	rows := func(lines []line) part { return el("table", head, el("tbody", each(lines, w.row))) }
	if len(lines) <= openRows {
		return rows(lines)
	}
	rest := lines[openRows:]
	return group{rows(lines[:openRows]), el("details", class("rest"), el("summary", w.say("table.rest", phrase.Number("count", len(rest)))), rows(rest))}
}

func (w writer) row(l line) part {
	return el("tr",
		el("td", class("rank"), w.rank(l.Rank)),
		el("th", attr("scope", "row"), class("player"), w.player(l.Player)),
		each(l.figures, func(figure string) part { return el("td", text(figure)) }),
	)
}

// rank is a medal for the first three.
func (w writer) rank(rank int) part {
	return el("span", class("place place-"+strconv.Itoa(rank)), text(w.number(rank)))
}

func (w writer) number(n int) string { return w.Word(phrase.Int(n)) }

func (w writer) recordColumns() []part {
	return []part{w.say("column.wins"), w.say("column.losses"), w.say("column.draws")}
}

func (w writer) record(record *publish.Record) []string {
	if record == nil {
		return nil
	}
	return []string{w.number(record.Wins), w.number(record.Losses), w.number(record.Draws)}
}

func (w writer) cutNote(listed int) part {
	return note(w.say("table.cut", phrase.Number("count", listed)))
}

func (w writer) boardName(board publish.Board) part {
	game, mode := phrase.Text("game", board.Game), phrase.Text("mode", board.Mode)
	switch {
	case board.Kind == publish.Ratings:
		return w.say("board.ratings", game)
	case board.Kind == publish.Wins:
		return w.say("board.wins", game)
	case board.Edition > 1:
		return w.say("board.scores-of-edition", game, mode, phrase.Number("edition", board.Edition))
	default:
		return w.say("board.scores", game, mode)
	}
}

func (w writer) leaderboard(table publish.Table) part {
	columns := map[publish.Kind][]part{
		publish.Ratings: append([]part{w.say("column.rating")}, w.recordColumns()...),
		publish.Scores:  {w.say("column.score")},
		publish.Wins:    {w.say("column.wins"), w.say("column.parties")},
	}
	var lines []line
	for _, row := range table.Rows {
		figures := append([]string{w.number(row.Value)}, w.record(row.Record)...)
		if row.Provisional {
			figures[0] = w.Word(book.Say("table.provisional", phrase.Number("rating", row.Value)))
		}
		if table.Kind == publish.Wins {
			figures = append(figures, w.number(row.Parties))
		}
		lines = append(lines, line{row.Place, figures})
	}
	provisional := slices.ContainsFunc(table.Rows, func(row publish.Row) bool { return row.Provisional })
	return el("article", class("card "+string(table.Kind)),
		el("h3", w.boardName(table.Board)),
		el("div",
			w.table(columns[table.Kind], lines),
			onlyIf(provisional, note(w.say("table.provisional-note"))),
			onlyIf(table.More, w.cutNote(len(lines))),
		),
		w.chart(table),
	)
}

func (w writer) points(rows []publish.PointsRow) group {
	if len(rows) == 0 {
		return nil
	}
	var lines []line
	for _, row := range rows {
		lines = append(lines, line{row.Place, []string{w.number(row.Points), w.number(row.Tournaments)}})
	}
	return group{el("div", class("card"), w.table([]part{w.say("column.points"), w.say("column.tournaments")}, lines))}
}

// champions has a heading for each season, and a card for each of its podiums.
func (w writer) champions(podiums []publish.Podium) (nodes group) {
	for i, podium := range podiums {
		if i == 0 || podium.Season != podiums[i-1].Season {
			nodes = append(nodes, el("h3", w.season(podium.Season)))
		}
		nodes = append(nodes, el("article", class("card"), el("h4", w.boardName(podium.Board)), w.podium(podium.Places)))
	}
	return nodes
}

func (w writer) podium(places []publish.Place) part {
	return onlyIf(len(places) > 0, el("ul", class("podium"), each(places, func(place publish.Place) part {
		return el("li", w.rank(place.Rank), w.player(place.Player))
	})))
}
