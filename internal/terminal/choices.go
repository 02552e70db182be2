package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// Choices is what was asked for when starting a game. The zero value is the usual game among people.
type Choices struct {
	// Options has those that were chosen, by name.
	Options        map[string]int
	Players        int
	Level          string
	ComputerStarts bool
}

// NewMatch makes the game that was chosen, or says which choice is at fault.
func NewMatch(definition *arcade.Definition, choices Choices) (Match, error) {
	game, err := newGame(definition, choices)
	if err != nil {
		return Match{}, err
	}
	match := Match{Definition: definition, Game: game}
	if choices.Level == "" && !choices.ComputerStarts {
		return match, nil
	}
	if definition.Opponent == nil {
		return Match{}, fmt.Errorf("%s has no computer opponent", definition.Name)
	}
	match.Computer = &Computer{Seat: games.Second}
	if choices.ComputerStarts {
		match.Computer.Seat = games.First
	}
	match.Computer.Level, err = ReadLevel(definition.Opponent, cmp.Or(choices.Level, definition.Opponent.DefaultLevel))
	return match, err
}

func newGame(definition *arcade.Definition, choices Choices) (games.Game, error) {
	setup, seats := definition.UsualSetup(), definition.Seats
	if setup.Players = cmp.Or(choices.Players, setup.Players); setup.Players < seats.Min || setup.Players > seats.Max {
		return nil, fmt.Errorf("%s takes from %d to %d players", definition.Name, seats.Min, seats.Max)
	}
	for _, name := range slices.Sorted(maps.Keys(choices.Options)) {
		if _, known := setup.Options[name]; !known {
			return nil, fmt.Errorf("%s has no option %q", definition.Name, name)
		}
		setup.Options[name] = choices.Options[name]
	}
	game, err := definition.New(setup)
	if err != nil {
		return nil, err // The game's own refusal says more than a range does.
	}
	for _, option := range definition.Options {
		if value, chosen := choices.Options[option.Name]; chosen && (value < option.Min || value > option.Max) {
			return nil, fmt.Errorf("%s cannot be %d: choose from %d to %d", option.Name, value, option.Min, option.Max)
		}
	}
	return game, nil
}

// ReadLevel finds one of an opponent's levels, in any case.
func ReadLevel(opponent *arcade.Opponent, text string) (string, error) {
	for _, level := range opponent.Levels {
		if strings.EqualFold(level, strings.TrimSpace(text)) {
			return level, nil
		}
	}
	return "", games.Refusal("There is no such level. Choose " + OneOf(opponent.Levels) + ".")
}

// OneOf writes a list as "a, b or c".
func OneOf(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}
