package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

const (
	red  sketch.Paint = 0xd93b30
	blue sketch.Paint = 0x1c64c8
)

// A mark keeps its shape under any emphasis, so that its owner always shows.
var marks = [...]*render.Sprite{
	tictactoe.Empty: {
		Emoji: render.Glyphs{Plain: "⬜"},
		ASCII: render.Glyphs{Plain: "."},
	},
	tictactoe.X: {
		Emoji: render.Glyphs{Plain: "❌", Latest: "❎", Winning: "❎"},
		Icons: markIcons("x", red, drawCross),
		ASCII: render.Glyphs{Plain: "X", Latest: "x", Winning: "x"},
		Shape: render.Cross,
		Color: look.RGB(uint32(red)),
	},
	tictactoe.O: {
		Emoji: render.Glyphs{Plain: "🔵", Latest: "🧿", Winning: "🧿"},
		Icons: markIcons("o", blue, drawRing),
		ASCII: render.Glyphs{Plain: "O", Latest: "o", Winning: "o"},
		Shape: render.Ring,
		Color: look.RGB(uint32(blue)),
	},
}

var key = []arcade.Meaning{
	{Sprite: marks[tictactoe.X], Text: book.Say("key.first")},
	{Sprite: marks[tictactoe.O], Text: book.Say("key.second")},
	{Sprite: marks[tictactoe.X], Emphasis: render.Latest, Text: book.Say("key.latest")},
	{Sprite: marks[tictactoe.O], Emphasis: render.Winning, Text: book.Say("key.winning")},
}

// markIcons puts a mark on a solid tile, which still reads on a dimmed button. The
// last move has a gold frame, and a winning line is all gold.
func markIcons(name string, ink sketch.Paint, draw func(pen sketch.Pen, ink, ground sketch.Paint)) render.Icons {
	tile := func(name string, frame, ground, mark sketch.Paint) *render.Icon {
		return look.Icon(name, func(pen sketch.Pen) {
			pen.Rect(frame, 0, 0, 128, 128, 18)
			pen.Rect(ground, 12, 12, 104, 104, 8)
			draw(pen, mark, ground)
		})
	}
	return render.Icons{
		Plain:   tile("mark_"+name, ink, ink, sketch.White),
		Latest:  tile("last_"+name, sketch.Gold, ink.Shaded(), sketch.White),
		Winning: tile("line_"+name, sketch.Gold, sketch.Gold, ink.Shaded()),
	}
}

func drawCross(pen sketch.Pen, ink, _ sketch.Paint) {
	pen.Line(ink, 20, 38, 38, 90, 90)
	pen.Line(ink, 20, 90, 38, 38, 90)
}

func drawRing(pen sketch.Pen, ink, ground sketch.Paint) {
	pen.Disc(ink, 64, 64, 41)
	pen.Disc(ground, 64, 64, 22)
}
