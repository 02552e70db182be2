// Package definition gives Professor and Goblins to the host.
package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/art"
	"github.com/clubcade/clubcade/games/goblins/internal/pilot"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "goblins",
	Summary:   book.Say("summary"),
	Seats:     arcade.Seats{Min: 1, Max: 1},
	Revision:  1,
	New:       newGame,
	Edition:   edition,
	View:      arcade.Typed(runView),
	HowToPlay: book.Say("how-to-play"),
	Rules:     book.Say("rules"),
	Key:       key,
	Icons:     icons(),
	Film:      func(games.Game) arcade.Artist { return art.New(caption) },
	RealTime: &arcade.RealTime{
		CanStop:   true,
		Describe:  arcade.Typed(describe),
		Closeup:   arcade.Typed(fieldCloseup),
		Autopilot: pilot.New,
	},
}

func newGame(setup arcade.Setup) (games.Game, error) {
	game, err := goblins.New(setup.Beat)
	game.Ruins = true
	return game, err
}

// edition keeps the open field's scores apart from those of the ruins.
func edition(game games.Game) int {
	if game.(goblins.Game).Ruins {
		return 1
	}
	return 0
}

func runView(state goblins.State) arcade.View {
	scene := fieldScene(state)
	return arcade.View{
		Title: book.Say("title"),
		Note:  note(state),
		Scene: &scene,
	}
}
