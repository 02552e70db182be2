package terminal

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
	"github.com/clubcade/clubcade/render"
)

func (b *board) View() tea.View { return b.page().view(b.window, b.style) }

// page rules lines between the cells if the window has room for them.
func (b *board) page() page {
	p := page{
		above: b.headline(),
		title: title(b.position.Game()),
		keys:  "Arrows/WASD move · Space mark · Q quit",
		below: fmt.Sprintf("x %d, y %d", b.cursor.X, b.cursor.Y),
	}
	if b.position.Outcome().Over {
		p.below = "R plays again."
	} else if b.refusal != nil {
		p.below = b.refusal.Error()
	}
	if p.picture = b.grid(true); !b.window.holds(p.size()) {
		p.picture = b.grid(false)
	}
	return p
}

func (b *board) headline() string {
	latest, begun := b.position.Last()
	switch {
	case b.computer.toMove(b.position):
		return "The computer is thinking…"
	case b.computer != nil && begun && !b.position.Outcome().Over:
		return computerPlayed(latest) + " " + Status(b.position)
	default:
		return Status(b.position) + b.computer.sides()
	}
}

func (b *board) grid(ruled bool) []string {
	scene := definition.TicTacToeScene(b.position)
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
			cells[i] = b.cell(*scene.At(i+1, y), tictactoe.Space{X: i + 1, Y: y})
		}
		rows = append(rows, strings.Join(cells, between))
	}
	return rows
}

// cell is three columns wide. Brackets show the cursor and stars the winning
// line, so that neither depends on colour.
func (b *board) cell(cell render.Cell, space tictactoe.Space) string {
	format, base := " %s ", ansi.Style{}
	switch {
	case cell.Emphasis == render.Winning:
		format, base = "*%s*", base.Reverse(true)
	case space == b.cursor && !b.position.Outcome().Over:
		format, base = "[%s]", base.Reverse(true)
	case cell.Emphasis == render.Latest:
		base = base.Bold()
	}
	return b.style.paint(fmt.Sprintf(format, cell.Sprite.ASCII.Plain), cell.Sprite, base)
}
