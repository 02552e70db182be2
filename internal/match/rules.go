package match

import (
	"encoding/json"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// Rules are what a match is played by. They are fixed once it begins.
type Rules struct {
	// Game and Revision name the definition.
	Game     string
	Revision int
	// Options is the game as JSON.
	Options string
	// Setup is set for a group game. It is what was asked for, as JSON, from
	// which the game is made again once its number of players is known.
	Setup  string
	BestOf int
	Seed   uint64
	// Clock is the time allowed for each turn.
	Clock time.Duration
	Mode  Mode
	Style Style
	// Language is that of whatever everyone reads.
	Language phrase.Language
	// Level is set if the opener's opponent is the computer.
	Level string
	// Daily is the day, such as "2026-03-01", if this run is a member's counted daily.
	Daily string
}

// Mode is how a solo game moves. It is empty for any other.
type Mode string

// The modes.
const (
	// Live is a real-time game whose world moves by itself.
	Live Mode = "live"
	// Step is a game that waits for each move.
	Step Mode = "step"
)

// Style is how a match is drawn. The empty style is whichever fits a phone.
type Style string

// The styles that can be chosen.
const (
	Emoji Style = "emoji"
	ASCII Style = "ascii"
	Words Style = "text"
	// Picture is for games of turns. A real-time game is drawn as usual.
	Picture Style = "picture"
)

// NewRules makes the rules for one round of a game, or passes on the game's refusal of the setup.
func NewRules(definition *arcade.Definition, setup arcade.Setup) (Rules, error) {
	rules := Rules{Game: definition.Name, Revision: definition.Revision, BestOf: 1, Clock: definition.Party.Round}
	game, err := definition.New(setup)
	if err != nil {
		return rules, err
	}
	switch seats := definition.Seats; {
	case seats.IsSolo():
		rules.Mode = Step
	case !seats.IsDuel():
		asked, err := json.Marshal(setup)
		if err != nil {
			return rules, err
		}
		rules.Setup = string(asked)
	}
	return rules, rules.SetGame(game)
}

// SetGame stores a game's options.
func (r *Rules) SetGame(game games.Game) error {
	options, err := json.Marshal(game)
	r.Options = string(options)
	return err
}

// renew moves on from an earlier edition, whose tables are closed to new runs.
func (r *Rules) renew(definition *arcade.Definition) error {
	if definition.EditionOf([]byte(r.Options)) == definition.LatestEdition() {
		return nil
	}
	game, err := definition.New(definition.UsualSetup())
	if err != nil {
		return err
	}
	return r.SetGame(game)
}

// ForGroup is true of a game that is neither solo nor for exactly two.
func (r Rules) ForGroup() bool { return r.Setup != "" }

// resize makes a group game again for a number of players.
func (r *Rules) resize(definition *arcade.Definition, players int) error {
	var setup arcade.Setup
	if err := json.Unmarshal([]byte(r.Setup), &setup); err != nil {
		return err
	}
	setup.Players = players
	game, err := definition.New(setup)
	if err != nil {
		return err
	}
	return r.SetGame(game)
}
