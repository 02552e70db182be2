package arcade

import (
	"time"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/phrase"
)

// Option is a whole number that a member may choose when starting a game.
type Option struct {
	Name     string
	Help     phrase.Phrase
	Min, Max int
	// Default is its value if it is left out. It may be outside the range, to tell that case.
	Default int
}

// Setup is what is known when a game is made.
type Setup struct {
	// Players is how many have taken a seat.
	Players int
	// Options has a value for each of the game's options, by name.
	Options map[string]int
	// Moves is the club's list of rock-paper-scissors moves.
	Moves rps.List
	// Beat is how much time a move of a real-time game stands for.
	Beat time.Duration
}

// UsualSetup is a game in chat for the fewest players, with nothing chosen.
func (d *Definition) UsualSetup() Setup {
	setup := Setup{Players: d.Seats.Min, Options: make(map[string]int, len(d.Options)), Moves: rps.Classic(), Beat: ChatBeat}
	for _, option := range d.Options {
		setup.Options[option.Name] = option.Default
	}
	return setup
}
