// Package arcade is what a game gives the host.
//
// A game's rules meet the contract in package games. Its [Definition] adds a
// name, options and a view. From that the bot, the playground and the terminal
// derive the rest: commands, lobbies, clocks, ratings, tournaments and replays.
package arcade

import (
	"encoding/json"
	"reflect"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Definition describes one game. The fields down to View are required.
type Definition struct {
	// Name is the game's command, and is stored with every match.
	Name string
	// Summary describes the command, in at most 100 characters.
	Summary phrase.Phrase
	// HowToPlay says in a line or two what to press, and why.
	HowToPlay phrase.Phrase
	Seats     Seats
	// New makes the game that was asked for, or refuses. It always returns the
	// same type, whose exported fields are stored as JSON.
	New func(Setup) (games.Game, error)
	// View is what everyone may see of a state. Use [Typed].
	View func(games.State) View

	// Revision is stored with every match, which replays under no other. To
	// keep old matches, put new rules behind an option instead of raising it.
	Revision int
	Options  []Option
	Variants []Variant
	// Edition is for a solo game whose new rules are behind an option. It counts
	// the changes of rules before a game's, and each edition has its own high scores.
	Edition func(games.Game) int
	// ReplayDraws is for games in which a drawn round decides nothing.
	ReplayDraws bool
	// SeatView is what only one seat may see, such as its hand. It is shown in
	// a private message, whose buttons play for that seat.
	SeatView func(games.State, games.Seat) View
	// Echo is for secret moves. It tells a player in private what they chose,
	// while the others have yet to move.
	Echo func(games.Move) phrase.Phrase
	// ParseMove reads a typed move, whose numbers are joined by commas, such as
	// "2,3". Without it, what was typed is the move.
	ParseMove func(state games.State, typed string) (games.Move, error)
	// Decisive offers a tournament's host other options, with a label for the
	// button, if careful players would draw every game. Otherwise it returns nil.
	Decisive func(games.Game) (games.Game, phrase.Phrase)
	Terminal Terminal

	// Rules and Key are what /help says of the game, after HowToPlay.
	Rules phrase.Phrase
	Key   []Meaning
	// Icons lists every icon that the game's views use, for the host to upload.
	Icons []*render.Icon

	// Film makes the artist of one replay. Without it a replay shows the view's
	// scene or, if there is none, the scores or a card with each seat's side.
	Film func(games.Game) Artist

	// RealTime is set for a game whose world moves by itself.
	RealTime *RealTime
	// Party is for a game that allows more than two seats.
	Party Party
	// Opponent and Analyst are for games of exactly two seats.
	Opponent *Opponent
	Analyst  *Analyst
}

// MaxSeats is the most players that any game can have.
const MaxSeats = 100

// Seats is how many can play. A game for one starts at once, a game for two
// with a challenge, and any other with a lobby.
type Seats struct{ Min, Max int }

// IsSolo is true of a game for one, which has high scores.
func (s Seats) IsSolo() bool { return s.Max == 1 }

// IsDuel is true of a game for exactly two, which has ratings and tournaments.
func (s Seats) IsDuel() bool { return s.Min == 2 && s.Max == 2 }

// IsParty is true of a game that allows more than two.
func (s Seats) IsParty() bool { return s.Max > 2 }

// Decode makes a game from its stored options.
func (d *Definition) Decode(options []byte) (games.Game, error) {
	sample, err := d.New(d.UsualSetup())
	if err != nil {
		return nil, err
	}
	game := reflect.New(reflect.TypeOf(sample))
	if err := json.Unmarshal(options, game.Interface()); err != nil {
		return nil, err
	}
	return game.Elem().Interface().(games.Game), nil
}

// ReadMove turns what a player typed into a move, which may yet be illegal.
func (d *Definition) ReadMove(state games.State, typed string) (games.Move, error) {
	if d.ParseMove == nil {
		return games.Move(typed), nil
	}
	return d.ParseMove(state, typed)
}

// Typed lets a function of a game's own state type serve in a [Definition].
func Typed[S games.State, R any](of func(S) R) func(games.State) R {
	return func(state games.State) R { return of(state.(S)) }
}
