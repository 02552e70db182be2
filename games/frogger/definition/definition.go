// Package definition gives Frogger to the host.
package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/art"
	"github.com/clubcade/clubcade/games/frogger/internal/pilot"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "frogger",
	Summary:   book.Say("summary"),
	Seats:     arcade.Seats{Min: 1, Max: 1},
	Revision:  1,
	New:       func(setup arcade.Setup) (games.Game, error) { return frogger.New(setup.Beat) },
	View:      arcade.Typed(froggerView),
	HowToPlay: book.Say("how-to-play"),
	Rules:     book.Say("rules"),
	Key:       key,
	Icons:     icons(),
	Film:      func(games.Game) arcade.Artist { return art.New(caption) },
	RealTime: &arcade.RealTime{
		Describe:  arcade.Typed(describe),
		Closeup:   arcade.Typed(froggerCloseup),
		Autopilot: pilot.New,
	},
}

// froggerView draws the field under a row of gauges: the frog's facing, which
// its Unicode emoji cannot show, and a tile for each second that the royal will stay.
func froggerView(state frogger.State) arcade.View {
	const gaugeRows = 1
	scene := render.NewScene(frogger.Columns, gaugeRows+frogger.Rows, spentTile)
	scene.At(1, 1).Sprite = facingTiles[state.Frog().Facing]
	for second := range look.SecondsToGo(state.Royal().TimeLeft) {
		scene.At(2+second, 1).Sprite = secondTile
	}
	for y := 1; y <= frogger.Rows; y++ {
		for x := 1; x <= frogger.Columns; x++ {
			scene.At(x, gaugeRows+y).Sprite = froggerTileAt(state, x, y)
		}
	}
	return arcade.View{Title: book.Say("title"), Note: note(state), Scene: &scene}
}

func froggerTileAt(state frogger.State, x, y int) *render.Sprite {
	frog, royal := state.Frog(), state.Royal()
	isFrog, isRoyal := x == frog.X && y == frog.Y, x == royal.X && y == frogger.TopRow
	onBank, frogs := y == frogger.TopRow || y == frogger.BottomRow, onRoad
	if onBank {
		frogs = onGrass
	}
	switch {
	case isFrog && state.Frozen():
		return frogs.ending[state.Event()]
	case isFrog && !state.Safe(x, y):
		return frightTile
	case isFrog:
		return frogs.facing[frog.Facing]
	case isRoyal && royal.Princess:
		return princessTile
	case isRoyal:
		return princeTile
	case y == frogger.BottomRow && (x == 2 || x == frogger.Columns-2):
		return flowerTile
	case onBank:
		return grassTile
	case state.Safe(x, y):
		return roadTile
	}
	return trafficTileAt(state, x, y)
}

func trafficTileAt(state frogger.State, x, y int) *render.Sprite {
	for _, truck := range state.Trucks() {
		switch {
		case !truck.Hits(x, y, 0):
		case truck.Hits(x+1, y, 0):
			return trailerTile
		default:
			return cabTile
		}
	}
	return headlightTile
}
