package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/render"
)

// captionWidth is where a caption wraps, so that it fits a standard window.
const captionWidth = 60

func (b *board) View() tea.View { return b.page().view(b.window, b.style) }

// page rules lines between the cells if the window has room for them.
func (b *board) page() page {
	p := page{
		above: b.headline(),
		title: b.round.title(),
		keys:  "Arrows/WASD move · Space play · Q quit",
		below: b.match.Definition.HowToPlay.String(),
	}
	if b.cursor.onScene {
		p.keys, p.below = "Arrows/WASD move · Space mark · Q quit", fmt.Sprintf("x %d, y %d", b.cursor.at.x, b.cursor.at.y)
	}
	switch {
	case b.round.over():
		p.below = "R plays again."
	case b.handHidden:
		p.below = fmt.Sprintf("Pass the keyboard to %s. Space shows their hand.", b.round.Name(b.round.turn()))
	case b.refusal != nil:
		p.below = b.refusal.Error()
	}
	if p.picture = b.picture(true); !b.window.holds(p.size()) {
		p.picture = b.picture(false)
	}
	return p
}

func (b *board) headline() string {
	r := b.round
	switch {
	case r.computerToMove():
		return "The computer is thinking…"
	case len(r.past) > 0 && r.past[len(r.past)-1].Own && !r.over():
		return computerPlayed(r.past[len(r.past)-1].Move) + " " + r.status(r.turn())
	default:
		return r.status(r.turn()) + r.sides()
	}
}

// picture stacks the views, with the cursor in the last of them.
func (b *board) picture(ruled bool) (rows []string) {
	views := b.round.views()
	if b.handHidden {
		views = views[:1]
	}
	for i, view := range views {
		hasCursor := i == len(views)-1 && !b.handHidden && !b.round.over()
		if view.Scene != nil {
			rows = append(rows, b.grid(*view.Scene, ruled, hasCursor && b.cursor.onScene)...)
		}
		if hasCursor && !b.cursor.onScene {
			rows = append(rows, b.buttons(ruled)...)
		}
		for _, caption := range b.round.captions(view) {
			rows = append(rows, wrap(b.style.text(caption), captionWidth)...)
		}
	}
	return rows
}

func (b *board) grid(scene render.Scene, ruled, hasCursor bool) []string {
	rule := b.style.text(strings.Join(slices.Repeat([]string{"───"}, scene.Width), "┼"))
	between := ""
	if ruled {
		between = b.style.text("│")
	}
	var rows []string
	for y := 1; y <= scene.Height; y++ {
		if ruled && y > 1 {
			rows = append(rows, rule)
		}
		cells := make([]string, scene.Width)
		for i := range cells {
			cells[i] = b.cell(*scene.At(i+1, y), hasCursor && b.cursor.at == point{i + 1, y})
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return rows
}

// cell is three columns wide. Brackets show the cursor and stars the winning
// line, so that neither depends on colour.
func (b *board) cell(cell render.Cell, underCursor bool) string {
	format, base := " %s ", ansi.Style{}
	switch {
	case underCursor:
		format, base = "[%s]", base.Reverse(true)
	case cell.Emphasis == render.Winning:
		format, base = "*%s*", base.Reverse(true)
	case cell.Emphasis == render.Latest:
		base = base.Bold()
	}
	sprite := cmp.Or(cell.Sprite, new(render.Sprite))
	return b.style.paint(fmt.Sprintf(format, cmp.Or(sprite.ASCII.Plain, " ")), sprite, base)
}

// buttons are spaced as cells are, so that one for each column stands under it.
func (b *board) buttons(ruled bool) (rows []string) {
	between := ""
	if ruled {
		between = " "
	}
	for y, row := range b.cursor.rows {
		labels := make([]string, len(row))
		for x, button := range row {
			labels[x] = b.button(button, b.cursor.at == point{x + 1, y + 1})
		}
		rows = append(rows, strings.Join(labels, between))
	}
	return rows
}

func (b *board) button(button arcade.Button, underCursor bool) string {
	format, base := " %s ", ansi.Style{}
	switch {
	case underCursor:
		format, base = "[%s]", base.Reverse(true)
	case button.Disabled:
		format, base = "(%s)", base.Faint()
	}
	label := cmp.Or(strings.TrimSpace(b.style.text(button.Emoji+" "+button.Label.String())), b.style.text(string(button.Move)))
	return b.style.paint(fmt.Sprintf(format, label), new(render.Sprite), base)
}
