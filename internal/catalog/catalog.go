// Package catalog holds the definitions of the built-in games.
package catalog

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// All lists the games in the order in which /help shows them.
var All = arcade.List{ticTacToe, rpsDuel, froggerRun, goblinsRun}

func said[S games.State](words func(S) string) func(games.State) phrase.Phrase {
	return func(state games.State) phrase.Phrase { return phrase.Literal(words(state.(S))) }
}
