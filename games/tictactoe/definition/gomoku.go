package definition

import "github.com/clubcade/clubcade/arcade"

// gomoku is the freestyle game, in which a line of more than five also counts.
var gomoku = arcade.Variant{
	Name:    "gomoku",
	Summary: book.Say("gomoku"),
	Options: map[string]int{"width": 15, "height": 15, "win": 5},
}
