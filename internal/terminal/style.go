package terminal

import (
	"image/color"
	"os"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/clubcade/clubcade/render"
)

// Style is how a game looks and sounds.
//
// It draws with package ansi rather than Lip Gloss, whose mere import probes
// the terminal, and under tmux starts a process, before every command.
type Style struct {
	// ASCII keeps to ASCII characters.
	ASCII bool
	Color bool
	// Sound rings the bell.
	Sound bool
}

// WantsColor is false if NO_COLOR is set.
func WantsColor() bool { return os.Getenv("NO_COLOR") == "" }

// backdrop is behind a real-time game, so that its colours suit a light theme too.
var backdrop = color.RGBA{R: 0x10, G: 0x12, B: 0x18, A: 0xff}

var lookalikes = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "┼", "+", "─", "-", "│", "|",
	"·", "|", "×", "x", "—", "-", "’", "'", "…", "...",
)

// text spells s in the characters that the style allows.
func (s Style) text(text string) string {
	if !s.ASCII {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, lookalikes.Replace(text))
}

// paint draws text in a sprite's colour, if it has one, on top of base.
func (s Style) paint(text string, sprite *render.Sprite, base ansi.Style) string {
	if !s.Color {
		return text
	}
	if sprite.Color.A != 0 {
		base = base.ForegroundColor(sprite.Color)
	}
	return base.Styled(text)
}

// closeup draws a scene with one column for each cell.
func (s Style) closeup(scene render.Scene) []string {
	rows := make([]string, scene.Height)
	for y := range rows {
		var row, stretch strings.Builder
		cells := scene.Cells[y*scene.Width:][:scene.Width]
		for x, cell := range cells {
			stretch.WriteString(cell.Sprite.ASCII.For(cell.Emphasis))
			if x+1 == len(cells) || cells[x+1].Sprite.Color != cell.Sprite.Color {
				row.WriteString(s.paint(stretch.String(), cell.Sprite, ansi.Style{}.BackgroundColor(backdrop)))
				stretch.Reset()
			}
		}
		rows[y] = row.String()
	}
	return rows
}

func (s Style) bell() tea.Cmd {
	if !s.Sound {
		return nil
	}
	return tea.Raw("\a")
}
