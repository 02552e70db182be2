package catalog

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/render"
)

// View is what everyone may see of a state. Its text is plain, never Markdown.
type View struct {
	Title string
	// Sides says a word about each seat, such as its mark or its pick.
	Sides [2]string
	// Note is a line about the position, such as the last move.
	Note string
	// Scene is nil for a game with nothing to draw.
	Scene *render.Scene
	// Buttons has at most five rows of five.
	Buttons [][]Button
	// ButtonsShowScene is true if the buttons make a drawing needless.
	ButtonsShowScene bool
	// Pickers spell a move in parts, which are joined by commas.
	Pickers []Picker
}

// Button plays one move.
type Button struct {
	Move         games.Move
	Label, Emoji string
	Emphasis     render.Emphasis
	Disabled     bool
}

// Picker offers up to 25 values for one part of a move.
type Picker struct {
	Name   string
	Values []string
}
