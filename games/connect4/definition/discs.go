package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

const (
	rack   sketch.Paint = 0x2458c5
	hole   sketch.Paint = 0x142a5e
	red    sketch.Paint = 0xf5483f
	yellow sketch.Paint = 0xffd43b
)

// The sides differ in shape, and a marked disc keeps its colour and its letter.
// Icons have short names because a message holds 42 of them.
var sprites = [...]*render.Sprite{
	connect4.Empty: {
		Emoji: render.Glyphs{Plain: "⚪"},
		Icons: render.Icons{Plain: slot("gap", rack, func(pen sketch.Pen) { pen.Disc(hole, 64, 64, 46) })},
		ASCII: render.Glyphs{Plain: "."},
	},
	connect4.Red: {
		Emoji: render.Glyphs{Plain: "🔴", Latest: "⭕", Winning: "❤️"},
		Icons: discIcons("red", func(pen sketch.Pen) {
			pen.Disc(red, 64, 64, 50)
			pen.Star(sketch.White, 64, 64, 36)
		}),
		ASCII: render.Glyphs{Plain: "R", Latest: "r", Winning: "r"},
		Shape: render.Disc,
		Color: look.RGB(0xc62828),
	},
	connect4.Yellow: {
		Emoji: render.Glyphs{Plain: "🟨", Latest: "🔶", Winning: "⭐"},
		Icons: discIcons("yel", func(pen sketch.Pen) {
			pen.Disc(yellow, 64, 64, 50)
			pen.Disc(hole, 64, 64, 19)
		}),
		ASCII: render.Glyphs{Plain: "Y", Latest: "y", Winning: "y"},
		Shape: render.Ring,
		Color: look.RGB(0xcc8500),
	},
}

var key = []arcade.Meaning{
	{Sprite: sprites[connect4.Red], Text: book.Say("key.red")},
	{Sprite: sprites[connect4.Yellow], Text: book.Say("key.yellow")},
	{Sprite: sprites[connect4.Red], Emphasis: render.Latest, Text: book.Say("key.latestRed")},
	{Sprite: sprites[connect4.Yellow], Emphasis: render.Latest, Text: book.Say("key.latestYellow")},
	{Sprite: sprites[connect4.Red], Emphasis: render.Winning, Text: book.Say("key.winningRed")},
	{Sprite: sprites[connect4.Yellow], Emphasis: render.Winning, Text: book.Say("key.winningYellow")},
}

// discIcons gives the last disc a white rim, and lights the rack behind a winning line.
func discIcons(name string, disc func(sketch.Pen)) render.Icons {
	rimmed := func(rim sketch.Paint) func(sketch.Pen) {
		return func(pen sketch.Pen) {
			pen.Disc(rim, 64, 64, 62)
			disc(pen)
		}
	}
	return render.Icons{
		Plain:   slot(name, rack, disc),
		Latest:  slot(name+"_last", rack, rimmed(sketch.White)),
		Winning: slot(name+"_line", 0x9ff5b8, rimmed(sketch.Ink)),
	}
}

// slot is one square of the rack.
func slot(name string, ground sketch.Paint, draw func(sketch.Pen)) *render.Icon {
	return look.Icon(name, func(pen sketch.Pen) {
		pen.Rect(ground, 0, 0, 128, 128, 0)
		draw(pen)
	})
}
