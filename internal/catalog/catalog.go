// Package catalog is the one list of games, and holds each game's view.
//
// The bot derives a game's slash command, help and message from its entry here.
package catalog

import (
	"encoding/json"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
)

// All lists the games in the order in which /help shows them.
var All = []*Kind{
	ticTacToe,
	rpsDuel,
}

// Find returns the game with the given name.
func Find(name string) (*Kind, bool) {
	for _, kind := range All {
		if kind.Name == name {
			return kind, true
		}
	}
	return nil, false
}

// Kind describes one game to the rest of the program.
type Kind struct {
	// Name is the slash command, and is stored with every match.
	Name    string
	Summary string
	// Revision goes up when a change of rules would alter a stored game.
	Revision int
	Options  []Option
	// ReplayDraws is for games in which a draw decides nothing.
	ReplayDraws bool

	// New makes the game that a member asked for.
	New func(Setup) (games.Game, error)
	// Decode makes a game from its stored options. Use [decode].
	Decode func(options []byte) (games.Game, error)
	// View says how a state looks. Use [viewOf].
	View func(games.State) View
}

// Option is a whole number that a member may choose when starting a game.
type Option struct {
	Name, Help string
	Min, Max   int
}

// Setup is what is known when a game is made.
type Setup struct {
	// Chosen holds the options that the member gave, by name.
	Chosen   map[string]int
	RPSMoves rps.List
}

func decode[G games.Game](options []byte) (games.Game, error) {
	var game G
	err := json.Unmarshal(options, &game)
	return game, err
}

// viewOf lets a view take its own game's state type.
func viewOf[S games.State](view func(S) View) func(games.State) View {
	return func(state games.State) View { return view(state.(S)) }
}
