package page

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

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

func (w writer) table(columns []g.Node, lines []line) g.Node {
	head := h.THead(h.Tr(
		h.Th(h.Scope("col"), h.Class("rank"), w.say("column.rank")),
		h.Th(h.Scope("col"), h.Class("player"), w.say("column.player")),
		g.Map(columns, func(column g.Node) g.Node { return h.Th(h.Scope("col"), column) }),
	))
	rows := func(lines []line) g.Node { return h.Table(head, h.TBody(g.Map(lines, w.row))) }
	if len(lines) <= openRows {
		return rows(lines)
	}
	rest := lines[openRows:]
	return g.Group{rows(lines[:openRows]), h.Details(h.Class("rest"), h.Summary(w.say("table.rest", phrase.Number("count", len(rest)))), rows(rest))}
}

func (w writer) row(l line) g.Node {
	return h.Tr(
		h.Td(h.Class("rank"), w.rank(l.Rank)),
		h.Th(h.Scope("row"), h.Class("player"), w.player(l.Player)),
		g.Map(l.figures, func(figure string) g.Node { return h.Td(g.Text(figure)) }),
	)
}

// rank is a medal for the first three.
func (w writer) rank(rank int) g.Node {
	return h.Span(h.Class("place place-"+strconv.Itoa(rank)), g.Text(w.number(rank)))
}

func (w writer) number(n int) string { return w.Word(phrase.Int(n)) }

func (w writer) recordColumns() []g.Node {
	return []g.Node{w.say("column.wins"), w.say("column.losses"), w.say("column.draws")}
}

func (w writer) record(record *publish.Record) []string {
	if record == nil {
		return nil
	}
	return []string{w.number(record.Wins), w.number(record.Losses), w.number(record.Draws)}
}

func (w writer) cutNote(listed int) g.Node {
	return note(w.say("table.cut", phrase.Number("count", listed)))
}

func (w writer) boardName(board publish.Board) g.Node {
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

func (w writer) leaderboard(table publish.Table) g.Node {
	columns := map[publish.Kind][]g.Node{
		publish.Ratings: append([]g.Node{w.say("column.rating")}, w.recordColumns()...),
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
	return h.Article(h.Class("card "+string(table.Kind)),
		h.H3(w.boardName(table.Board)),
		h.Div(
			w.table(columns[table.Kind], lines),
			g.If(provisional, note(w.say("table.provisional-note"))),
			g.If(table.More, w.cutNote(len(lines))),
		),
		w.chart(table),
	)
}

func (w writer) points(rows []publish.PointsRow) g.Group {
	if len(rows) == 0 {
		return nil
	}
	var lines []line
	for _, row := range rows {
		lines = append(lines, line{row.Place, []string{w.number(row.Points), w.number(row.Tournaments)}})
	}
	return g.Group{h.Div(h.Class("card"), w.table([]g.Node{w.say("column.points"), w.say("column.tournaments")}, lines))}
}

// champions has a heading for each season, and a card for each of its podiums.
func (w writer) champions(podiums []publish.Podium) (nodes g.Group) {
	for i, podium := range podiums {
		if i == 0 || podium.Season != podiums[i-1].Season {
			nodes = append(nodes, h.H3(w.season(podium.Season)))
		}
		nodes = append(nodes, h.Article(h.Class("card"), h.H4(w.boardName(podium.Board)), w.podium(podium.Places)))
	}
	return nodes
}

func (w writer) podium(places []publish.Place) g.Node {
	return g.If(len(places) > 0, h.Ul(h.Class("podium"), g.Map(places, func(place publish.Place) g.Node {
		return h.Li(w.rank(place.Rank), w.player(place.Player))
	})))
}
