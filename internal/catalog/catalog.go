// Package catalog is the one list of games, and holds each game's view.
//
// The bot derives a game's slash command, help and message from its entry here.
package catalog

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/render"
)

// All lists the games in the order in which /help shows them.
var All = []*Kind{
	ticTacToe,
	rpsDuel,
	froggerRun,
	goblinsRun,
}

// Arcades lists the real-time games.
func Arcades() []*Kind {
	return slices.DeleteFunc(slices.Clone(All), func(kind *Kind) bool { return kind.Arcade == nil })
}

// Duels lists the two-player games.
func Duels() []*Kind {
	return slices.DeleteFunc(slices.Clone(All), func(kind *Kind) bool { return kind.Arcade != nil })
}

// Names lists the names of some games.
func Names(kinds []*Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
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
	// Revision is stored with every match, which replays under no other.
	// docs/releasing.md says how to change rules without raising it.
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
	// Computer is nil for a game with no built-in opponent.
	Computer *Computer
	// Arcade is set for a real-time game, and nil for a duel.
	Arcade *Arcade
}

// Arcade is what a real-time game adds to its entry.
type Arcade struct {
	// Hint says in one line how to play.
	Hint string
	// CanStop is true if the game takes [games.Stop].
	CanStop bool
	// Describe puts the player's surroundings in words. Use [viewOf].
	Describe func(games.State) string
	// Closeup is the scene for a terminal, which has room for more detail. Use [viewOf].
	Closeup func(games.State) render.Scene
}

// How much time a move of a real-time game stands for.
const (
	ChatBeat     = time.Second
	TerminalBeat = 40 * time.Millisecond
)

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
	// Beat is for a real-time game.
	Beat time.Duration
}

func decode[G games.Game](options []byte) (games.Game, error) {
	var game G
	err := json.Unmarshal(options, &game)
	return game, err
}

// viewOf lets a view take its own game's state type.
func viewOf[S games.State, V View | render.Scene | string](view func(S) V) func(games.State) V {
	return func(state games.State) V { return view(state.(S)) }
}
