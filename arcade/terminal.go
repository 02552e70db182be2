package arcade

import "github.com/clubcade/clubcade/phrase"

// Terminal is how a game is worded on the command line. Any of it may be left out.
type Terminal struct {
	// Summary describes the game's subcommand.
	Summary phrase.Phrase
	// OptionHelp describes each flag, in the order of the game's options.
	OptionHelp []phrase.Phrase
	// SeatNames, such as X and O, take the place of "Player 1" and "Player 2".
	SeatNames []phrase.Phrase
	// SceneOnly leaves out a view's Sides and Note, if its scene says as much.
	SceneOnly bool
}
