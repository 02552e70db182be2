// Package definition gives Frogger to the host.
package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/art"
	"github.com/clubcade/clubcade/games/frogger/internal/pilot"
	"github.com/clubcade/clubcade/render"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "frogger",
	Summary:   book.Say("summary"),
	Seats:     arcade.Seats{Min: 1, Max: 1},
	Revision:  1,
	New:       func(setup arcade.Setup) (games.Game, error) { return frogger.New(setup.Beat) },
	View:      arcade.Typed(runView),
	HowToPlay: book.Say("how-to-play"),
	Rules:     book.Say("rules"),
	Key:       key,
	Icons:     icons(),
	Film:      func(games.Game) arcade.Artist { return art.New(caption) },
	RealTime: &arcade.RealTime{
		Describe:  arcade.Typed(describe),
		Closeup:   arcade.Typed(runCloseup),
		Autopilot: pilot.New,
	},
}

// runView shows the frog's facing in a corner too, since its Unicode emoji cannot.
func runView(state frogger.State) arcade.View {
	scene, frog := fieldScene(state), state.Frog()
	scene.At(1, 1).Sprite = facingTiles[frog.Facing]
	scene.At(frog.X, gaugeRows+frog.Y).Sprite = frogTile(state)
	return arcade.View{Title: book.Say("title"), Note: note(state), Scene: &scene}
}

func frogTile(state frogger.State) *render.Sprite {
	frog, frogs := state.Frog(), onRoad
	if isBank(frog.Y) {
		frogs = onGrass
	}
	switch {
	case state.Frozen():
		return frogs.ending[state.Event()]
	case !state.Safe(frog.X, frog.Y):
		return frightTile
	default:
		return frogs.facing[frog.Facing]
	}
}
