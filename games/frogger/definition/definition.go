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
	Film:      func(games.Game) arcade.Artist { return art.New(caption) },
	RealTime: &arcade.RealTime{
		Describe:  arcade.Typed(describe),
		Closeup:   arcade.Typed(froggerCloseup),
		Autopilot: pilot.New,
	},
}

var (
	frogGreen   = look.RGB(0x3fc34f)
	royalPurple = look.RGB(0xc06ce8)
	truckRed    = look.RGB(0xe5533d)
	lampYellow  = look.RGB(0xe0b020)
	roadGrey    = look.RGB(0x70747c)

	pavementTile  = look.Tile("⬜", ":", roadGrey)
	roadTile      = look.Tile("⬛", ".", roadGrey)
	truckTile     = look.Tile("🚚", "#", truckRed)
	headlightTile = look.Tile("🟨", "=", lampYellow)
	princeTile    = look.Tile("🤴", "P", royalPurple)
	princessTile  = look.Tile("👸", "P", royalPurple)
	secondTile    = look.Tile("🟪", "*", royalPurple)
	spentTile     = look.Tile("➖", "-", roadGrey)
	// A frog would hide the headlights that it stands in, so it shows its fright.
	frightTile = look.Tile("😱", "!", lampYellow)

	frogTiles = map[games.Move]*render.Sprite{
		games.Up:    look.Tile("🐸", "^", frogGreen),
		games.Down:  look.Tile("🐸", "v", frogGreen),
		games.Left:  look.Tile("🐸", "<", frogGreen),
		games.Right: look.Tile("🐸", ">", frogGreen),
	}
	facingTiles = map[games.Move]*render.Sprite{
		games.Up:    look.Tile("⬆️", "^", frogGreen),
		games.Down:  look.Tile("⬇️", "v", frogGreen),
		games.Left:  look.Tile("⬅️", "<", frogGreen),
		games.Right: look.Tile("➡️", ">", frogGreen),
	}
	tryEndTiles = map[frogger.Event]*render.Sprite{
		frogger.Kissed:    look.Tile("💋", "@", royalPurple),
		frogger.RunOver:   look.Tile("💥", "X", lampYellow),
		frogger.OutOfTime: look.Tile("💤", "Z", lampYellow),
	}
)

// froggerView draws the field under a row of gauges: the frog's facing, which
// its emoji cannot show, and a tile for each second that the royal will stay.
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
	switch {
	case isFrog && state.Frozen():
		return tryEndTiles[state.Event()]
	case isFrog && !state.Safe(x, y):
		return frightTile
	case isFrog:
		return frogTiles[frog.Facing]
	case isRoyal && royal.Princess:
		return princessTile
	case isRoyal:
		return princeTile
	case y == frogger.TopRow || y == frogger.BottomRow:
		return pavementTile
	case state.Safe(x, y):
		return roadTile
	}
	for _, truck := range state.Trucks() {
		if truck.Hits(x, y, 0) {
			return truckTile
		}
	}
	return headlightTile
}
