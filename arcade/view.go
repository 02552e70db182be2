package arcade

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// View is how a state looks. Its text is plain, never Markdown.
type View struct {
	Title phrase.Phrase
	// Sides says a word about each seat, such as its mark or its points. It may be empty.
	// A replay has no emoji, but spells out 🤔 as "thinking…" and ✅ as "ready".
	Sides []phrase.Phrase
	// Note is a line about the position, such as the last move.
	Note phrase.Phrase
	// Scene is nil for a game with nothing to draw.
	Scene *render.Scene
	// Buttons has at most five rows of five. The host's own buttons take one of
	// them in the view of a game with Pickers or a SeatView.
	Buttons [][]Button
	// ButtonsShowScene is true if the buttons make a drawing needless.
	ButtonsShowScene bool
	// Pickers spell a move in parts, one tap for each, which are joined by commas.
	// They are for the public view, while only one seat is to move.
	Pickers []Picker
}

// Side is what the view says about a seat, if anything.
func (v View) Side(seat games.Seat) phrase.Phrase {
	if int(seat) >= len(v.Sides) {
		return phrase.Phrase{}
	}
	return v.Sides[seat]
}

// Button plays one move. It needs a label or an emoji.
type Button struct {
	Move  games.Move
	Label phrase.Phrase
	Emoji string
	// Icon takes the place of Emoji wherever it can be shown.
	Icon     *render.Icon
	Emphasis render.Emphasis
	Disabled bool
}

// Picker offers up to 20 values for one part of a move, as rows of five buttons.
type Picker struct {
	Name   phrase.Phrase
	Values []string
}
