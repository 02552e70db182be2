package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/render"
)

var (
	rock = drawn("rock", func(pen sketch.Pen) {
		pen.Polygon(0x5f6875, 6, 88, 22, 38, 58, 14, 102, 30, 122, 78, 104, 112, 32, 114)
		pen.Polygon(0xaab3c0, 16, 84, 30, 43, 59, 24, 96, 37, 84, 76, 44, 92)
	})
	paper = drawn("paper", func(pen sketch.Pen) {
		pen.Rect(0x5f6875, 18, 4, 92, 120, 10)
		pen.Rect(sketch.White, 25, 11, 78, 106, 5)
		for y := 36.0; y < 100; y += 28 {
			pen.Line(0x3d7be0, 8, 40, y, 88, y)
		}
	})
	scissors = drawn("scissors", func(pen sketch.Pen) {
		for _, side := range []float64{-1, 1} {
			pen.Line(0x8b95a5, 15, 64-34*side, 12, 64+18*side, 82)
			pen.Disc(0xe5483f, 64+30*side, 98, 26)
			pen.Disc(sketch.White, 64+30*side, 98, 12)
		}
	})
	thinking = &render.Sprite{Emoji: render.Glyphs{Plain: "🤔"}}
	ready    = &render.Sprite{Emoji: render.Glyphs{Plain: "✅"}}
)

var key = []arcade.Meaning{
	{Sprite: rock, Text: book.Say("key.rock")},
	{Sprite: paper, Text: book.Say("key.paper")},
	{Sprite: scissors, Text: book.Say("key.scissors")},
	{Sprite: thinking, Text: book.Say("key.thinking")},
	{Sprite: ready, Text: book.Say("key.ready")},
}

func drawn(move string, draw func(sketch.Pen)) *render.Sprite {
	return &render.Sprite{Emoji: render.Glyphs{Plain: rps.Emoji(move)}, Icons: render.Icons{Plain: look.Icon(move, draw)}}
}

// spriteOf has an icon for the classic moves, and at most an emoji for the rest.
func spriteOf(move string) *render.Sprite {
	emoji := rps.Emoji(move)
	for _, sprite := range []*render.Sprite{rock, paper, scissors} {
		if sprite.Emoji.Plain == emoji {
			return sprite
		}
	}
	return &render.Sprite{Emoji: render.Glyphs{Plain: emoji}}
}
