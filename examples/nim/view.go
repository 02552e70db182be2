package main

import (
	"image/color"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// A sprite says how a thing looks as an emoji, as a letter and in a picture.
var (
	stick = &render.Sprite{
		Emoji: render.Glyphs{Plain: "🪵"},
		ASCII: render.Glyphs{Plain: "I"},
		Color: color.RGBA{R: 0xc0, G: 0x7a, B: 0x2c, A: 0xff},
	}
	gap = &render.Sprite{
		Emoji: render.Glyphs{Plain: "▫️"},
		ASCII: render.Glyphs{Plain: "."},
	}
)

// view is how a state looks, in the chat and in a terminal alike.
func view(s State) arcade.View {
	note := book.Say("left", phrase.Number("count", s.left))
	if s.taken > 0 {
		note = phrase.Join(" ", book.Say("taken", phrase.Number("count", s.taken)), note)
	}
	return arcade.View{
		Title:   book.Say("title"),
		Note:    note,
		Scene:   table(s),
		Buttons: [][]arcade.Button{buttons(s)},
	}
}

// table lays the sticks in rows of four, which is a hint for sharp eyes.
func table(s State) *render.Scene {
	const width = 4
	scene := render.NewScene(width, (s.game.Sticks+width-1)/width, gap)
	for i := range s.left {
		scene.Cells[i].Sprite = stick
	}
	return &scene
}

// buttons keeps all three in place, and disables those that take too many.
func buttons(s State) []arcade.Button {
	var row []arcade.Button
	for i, move := range takes {
		count := i + 1
		row = append(row, arcade.Button{
			Move:     move,
			Label:    book.Say("take", phrase.Number("count", count)),
			Disabled: count > s.left,
		})
	}
	return row
}
