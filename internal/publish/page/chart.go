package page

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
func (w writer) chart(table publish.Table) part {
	leaders := slices.DeleteFunc(slices.Clone(table.Rows), func(row publish.Row) bool { return len(row.History) < 2 })
	if len(leaders) == 0 {
		return nil
	}
	s := scaleOf(leaders)
	var drawing, legend group
	for rating := s.low; rating <= s.high; rating += s.step {
		drawing = append(drawing, level(left, right, s.y(rating), "rule"),
			el("text", attr("x", strconv.Itoa(left-6)), attr("y", strconv.Itoa(s.y(rating)+4)), text(w.number(rating))))
	}
	for i, leader := range leaders {
		look := "series series-" + strconv.Itoa(i+1)
		var points []string
		for game, rating := range leader.History {
			points = append(points, fmt.Sprintf("%d,%d", s.x(len(leader.History)-1-game), s.y(rating)))
		}
		drawing = append(drawing, el("polyline", class(look), attr("points", strings.Join(points, " "))))
		sample := el("svg", attr("viewBox", "0 0 28 8"), attr("aria-hidden", "true"), level(1, 27, 4, look))
		legend = append(legend, el("li", sample, w.player(leader.Player)))
	}
	label := book.Say("chart.label", phrase.Text("game", table.Game), phrase.Number("low", s.low), phrase.Number("high", s.high))
	return el("figure",
		el("svg", attr("viewBox", chartBox), attr("role", "img"), attr("aria-label", w.Word(label)), drawing),
		el("ul", class("legend"), legend),
		el("figcaption", class("note"), w.say("chart.caption")),
	)
}

// level is a horizontal line.
func level(from, to, y int, look string) part {
	return el("path", class(look), attr("d", fmt.Sprintf("M%d %dH%d", from, y, to)))
}
