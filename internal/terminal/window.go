package terminal

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// size is in columns and rows.
type size struct{ width, height int }

func (s size) holds(other size) bool { return s.width >= other.width && s.height >= other.height }

// page is the layout of every full-screen game: a picture in a frame, with one
// line of text above it and one below.
type page struct {
	above, below string
	// title and keys are set into the top and the bottom of the frame.
	title, keys string
	picture     []string
}

// size is the smallest window that shows the page. It leaves out the lines of
// text, which change in play and must not make a game stop fitting.
func (p page) size() size {
	const sides, labelMargins, otherRows = 2, 4, 4
	inside := ansi.StringWidth(p.keys) + labelMargins
	for _, row := range p.picture {
		inside = max(inside, ansi.StringWidth(row))
	}
	return size{inside + sides, len(p.picture) + otherRows}
}

// view puts the page in the middle of a window, or says what size it needs.
func (p page) view(window size, style Style) tea.View {
	var lines []string
	if needed := p.size(); window.holds(needed) {
		lines = p.lines(window, style)
	} else {
		lines = wrap(style.text(fmt.Sprintf("Window too small.\nNeeds %d×%d, has %d×%d.\nEnlarge it, or press Q to quit.",
			needed.width, needed.height, window.width, window.height)), window.width)
	}
	for i, line := range lines {
		lines[i] = centre(line, window.width)
	}
	top := max(0, window.height-len(lines)) / 2
	view := tea.NewView(strings.Repeat("\n", top) + strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

func (p page) lines(window size, style Style) []string {
	needed := p.size()
	inside, side := needed.width-2, style.text("│")
	edge := func(left, label, right string) string {
		label = ansi.Truncate("─ "+label+" ", inside, "")
		return style.text(left + label + strings.Repeat("─", inside-ansi.StringWidth(label)) + right)
	}
	lines := []string{ansi.Truncate(style.text(p.above), window.width, ""), edge("╭", p.title, "╮")}
	for _, row := range p.picture {
		lines = append(lines, side+centre(row, inside)+side)
	}
	lines = append(lines, edge("╰", p.keys, "╯"))
	// A spare row is always kept for a long line, so that the picture stays put.
	below := append(wrap(style.text(p.below), window.width), "")
	return slices.Concat(lines, below[:min(2, 1+window.height-needed.height)])
}

func wrap(text string, width int) []string { return strings.Split(ansi.Wrap(text, width, ""), "\n") }

func centre(line string, width int) string {
	spare := max(0, width-ansi.StringWidth(line))
	return strings.Repeat(" ", spare/2) + line + strings.Repeat(" ", spare-spare/2)
}
