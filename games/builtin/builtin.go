// Package builtin lists the games that come with clubcade.
package builtin

import (
	"github.com/clubcade/clubcade/arcade"
	connect4 "github.com/clubcade/clubcade/games/connect4/definition"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
	goblins "github.com/clubcade/clubcade/games/goblins/definition"
	rps "github.com/clubcade/clubcade/games/rps/definition"
	tictactoe "github.com/clubcade/clubcade/games/tictactoe/definition"
)

// Games returns the built-in games, in the order in which /help shows them.
// Append to it to offer more.
func Games() arcade.List {
	return arcade.List{
		tictactoe.Game,
		rps.Game,
		connect4.Game,
		frogger.Game,
		goblins.Game,
		rps.Party,
		frogger.Race,
		goblins.Hunt,
	}
}
