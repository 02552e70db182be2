package arcadetest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// variant is one of the games that a definition can make.
type variant struct {
	name string
	game games.Game
	// usual is true if no option was chosen.
	usual bool
}

// choice is one value of one option.
type choice struct {
	option string
	value  int
}

// variantsOf makes the games at the edges of a definition, each once. The usual one is first.
func variantsOf(definition *arcade.Definition) ([]variant, error) {
	var variants []variant
	playable := map[choice]bool{}
	fewest, most := definition.Seats.Min, definition.Seats.Max
	for _, players := range slices.Compact([]int{fewest, (fewest + most) / 2, most}) {
		for _, choices := range append([][]choice{nil}, corners(definition.Options)...) {
			setup := definition.UsualSetup()
			setup.Players = players
			for _, c := range choices {
				setup.Options[c.option] = c.value
			}
			name := fmt.Sprintf("%d players, options %v", players, choices)
			game, err := newGame(definition, setup)
			if why, refused := phrase.Why(err); refused && choices != nil {
				if err = why.Check(); err == nil {
					continue // Options may rule each other out.
				}
			}
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			for _, c := range choices {
				playable[c] = true
			}
			if !slices.ContainsFunc(variants, func(v variant) bool { return reflect.DeepEqual(v.game, game) }) {
				variants = append(variants, variant{name, game, choices == nil})
			}
		}
	}
	for _, option := range definition.Options {
		for _, end := range []int{option.Min, option.Max} {
			if !playable[choice{option.Name, end}] {
				return nil, fmt.Errorf("%s goes from %d to %d, but %d is always refused", option.Name, option.Min, option.Max, end)
			}
		}
	}
	return variants, nil
}

func newGame(definition *arcade.Definition, setup arcade.Setup) (games.Game, error) {
	game, err := definition.New(setup)
	if err != nil {
		return nil, err
	}
	if game.Seats() != setup.Players {
		return nil, fmt.Errorf("the game's Seats() is %d", game.Seats())
	}
	_, err = game.Start(0)
	return game, err
}

// corners lists the ways to set every option to its Min or its Max. To keep to
// 16 of them, the fifth option follows the first, and so on.
func corners(options []arcade.Option) [][]choice {
	const independent = 4
	all := make([][]choice, 1<<min(len(options), independent))
	for corner := range all {
		for i, option := range options {
			value := option.Min
			if corner>>(i%independent)&1 == 1 {
				value = option.Max
			}
			all[corner] = append(all[corner], choice{option.Name, value})
		}
	}
	return all
}
