// Package render draws a [Scene] as emoji, ASCII or a picture.
//
// A scene says what is where. It knows no game and no chat service.
package render

import (
	"cmp"
	"image/color"
)

// Scene is a grid of cells.
type Scene struct {
	Width, Height int
	// Cells holds the rows from the top, each from the left.
	Cells []Cell
	// Numbered adds axes that count from 1.
	Numbered bool
	// NumberedColumns adds only the axis along the top.
	NumberedColumns bool
}

// Cell is what stands on one square.
type Cell struct {
	Sprite   *Sprite
	Emphasis Emphasis
}

// Emphasis makes a cell stand out, by shape as well as by colour.
type Emphasis uint8

// The kinds of emphasis.
const (
	Plain Emphasis = iota
	// Latest marks the last move.
	Latest
	// Winning marks the line that ended the game.
	Winning
)

// Sprite is how one kind of thing looks in each medium.
type Sprite struct {
	Emoji Glyphs
	// Icons take the place of Emoji wherever they can be shown.
	Icons Icons
	// ASCII glyphs are one character each.
	ASCII Glyphs
	// A sprite with no Shape is pictured as its ASCII glyph, on a tile of its
	// Color if it has one. A full stop stands for an empty cell, and is left out.
	Shape Shape
	Color color.RGBA
}

// Glyphs holds a sprite's text for each emphasis. An empty one falls back to Plain.
type Glyphs struct {
	Plain, Latest, Winning string
}

// Shape is a sprite's outline in a picture.
type Shape uint8

// The shapes that a picture can show.
const (
	Blank Shape = iota
	Cross
	Ring
	Disc
)

// NewScene returns a scene filled with one sprite.
func NewScene(width, height int, background *Sprite) Scene {
	cells := make([]Cell, width*height)
	for i := range cells {
		cells[i].Sprite = background
	}
	return Scene{Width: width, Height: height, Cells: cells}
}

// At returns the cell in column x and row y, both counted from 1.
func (s Scene) At(x, y int) *Cell { return &s.Cells[(y-1)*s.Width+x-1] }

func (s Scene) numbersColumns() bool { return s.Numbered || s.NumberedColumns }

// sprite returns the cell's sprite, or a blank one if it has none.
func (c Cell) sprite() Sprite {
	if c.Sprite == nil {
		return Sprite{}
	}
	return *c.Sprite
}

// For returns the glyph for an emphasis.
func (g Glyphs) For(emphasis Emphasis) string {
	switch emphasis {
	case Latest:
		return cmp.Or(g.Latest, g.Plain)
	case Winning:
		return cmp.Or(g.Winning, g.Plain)
	default:
		return g.Plain
	}
}
