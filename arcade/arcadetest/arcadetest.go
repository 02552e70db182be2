// Package arcadetest checks that a game's definition will work in the host.
//
// A game's test needs one line, [Run].
package arcadetest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
)

// Run plays seeded random games, with the fewest, the most and a middling number
// of players, and with each option at each end of its range. It fails the test unless:
//
//   - the definition passes [arcade.List.Check], and its games pass [gametest.Run];
//   - New makes each game or refuses it in words, and both ends of every range can be played;
//   - every view on the way passes [arcade.Definition.CheckViews];
//   - every button that is enabled plays a legal move;
//   - the opponent's moves are legal at each level, from either seat and in any round;
//   - each icon is the same every time, and not blank;
//   - the autopilot's moves are legal in every seat, and so are those of a party's computer;
//   - a game can be filmed, and neither the film nor any of its sprites is blank.
func Run(t testing.TB, definition *arcade.Definition) {
	t.Helper()
	if err := (arcade.List{definition}).Check(); err != nil {
		t.Fatal(err)
	}
	must := func(what string, err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("game %q: %s: %v", definition.Name, what, err)
		}
	}
	must("its icons", checkIcons(definition.Icons))
	variants, err := variantsOf(definition)
	must("options", err)
	var matches []match
	for _, variant := range variants {
		must(variant.name, checkStorage(definition, variant.game))
		gametest.Run(t, variant.game)
		played, err := playSeveral(definition, variant.game)
		must(variant.name, err)
		if variant.usual {
			must(variant.name+": the replay", checkFilm(definition, played[0]))
		}
		matches = append(matches, played...)
	}
	if definition.Opponent != nil {
		must("the opponent", checkOpponent(t.Context(), definition.Opponent, matches))
	}
	if definition.RealTime != nil && definition.RealTime.Autopilot != nil {
		must("the autopilot", checkAutopilot(definition, variants[0].game))
	}
	if definition.Party.Computer != nil {
		must("the party's computer", checkComputer(definition.Party, matches))
	}
}

// checkStorage catches a New that returns more than one type.
func checkStorage(definition *arcade.Definition, game games.Game) error {
	options, err := json.Marshal(game)
	if err != nil {
		return err
	}
	stored, err := definition.Decode(options)
	if err == nil && !reflect.DeepEqual(stored, game) {
		err = fmt.Errorf("%#v is stored as %s, and comes back as %#v", game, options, stored)
	}
	return err
}
