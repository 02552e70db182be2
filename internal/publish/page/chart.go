package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/phrase"
)

// A chart's size, and the edges of its lines. The labels are to their left.
const (
	chartBox                 = "0 0 360 220"
	left, right, top, bottom = 40, 354, 10, 210
	mostGaps                 = 5
)

// A scale places ratings in a chart.
type scale struct {
	// low and high are multiples of step, the gap between two rules.
	low, high, step int
	// longest is the most ratings in a line, and at least two.
	longest int
}

func scaleOf(leaders []publish.Row) scale {
	s := scale{step: 25}
	var all []int
	for _, leader := range leaders {
		all, s.longest = append(all, leader.History...), max(s.longest, len(leader.History))
	}
	low, high := slices.Min(all), slices.Max(all)
	for high-low > s.step*mostGaps {
		s.step *= 2
	}
	s.low, s.high = low/s.step*s.step, (high/s.step+1)*s.step
	return s
}

func (s scale) x(gamesAgo int) int { return right - (right-left)*gamesAgo/(s.longest-1) }

func (s scale) y(rating int) int { return bottom - (bottom-top)*(rating-s.low)/(s.high-s.low) }

// chart draws the rows that have a history, and is nil if none has.
func (w writer) chart(table publish.Table) g.Node {
	leaders := slices.DeleteFunc(slices.Clone(table.Rows), func(row publish.Row) bool { return len(row.History) < 2 })
	if len(leaders) == 0 {
		return nil
	}
	s := scaleOf(leaders)
	var drawing, legend g.Group
	for rating := s.low; rating <= s.high; rating += s.step {
		drawing = append(drawing, level(left, right, s.y(rating), "rule"),
			g.El("text", g.Attr("x", strconv.Itoa(left-6)), g.Attr("y", strconv.Itoa(s.y(rating)+4)), g.Text(w.number(rating))))
	}
	for i, leader := range leaders {
		class := "series series-" + strconv.Itoa(i+1)
		var points []string
		for game, rating := range leader.History {
			points = append(points, fmt.Sprintf("%d,%d", s.x(len(leader.History)-1-game), s.y(rating)))
		}
		drawing = append(drawing, g.El("polyline", h.Class(class), g.Attr("points", strings.Join(points, " "))))
		sample := h.SVG(g.Attr("viewBox", "0 0 28 8"), h.Aria("hidden", "true"), level(1, 27, 4, class))
		legend = append(legend, h.Li(sample, w.player(leader.Player)))
	}
	label := book.Say("chart.label", phrase.Text("game", table.Game), phrase.Number("low", s.low), phrase.Number("high", s.high))
	return h.Figure(
		h.SVG(g.Attr("viewBox", chartBox), h.Role("img"), h.Aria("label", w.Word(label)), drawing),
		h.Ul(h.Class("legend"), legend),
		h.FigCaption(h.Class("note"), w.say("chart.caption")),
	)
}

// level is a horizontal line.
func level(from, to, y int, class string) g.Node {
	return g.El("path", h.Class(class), g.Attr("d", fmt.Sprintf("M%d %dH%d", from, y, to)))
}
