package definition

import (
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

// field is what a run and a race have in common: all but the frogs.
type field interface {
	Trucks() []frogger.Truck
	Royal() frogger.Royal
	Safe(x, y int) bool
}

const gaugeRows = 1

// fieldScene draws the field under a tile for each second that the royal will stay.
func fieldScene(state field) render.Scene {
	scene := render.NewScene(frogger.Columns, gaugeRows+frogger.Rows, spentTile)
	for second := range look.SecondsToGo(state.Royal().TimeLeft) {
		scene.At(2+second, 1).Sprite = secondTile
	}
	trucks := state.Trucks()
	for y := 1; y <= frogger.Rows; y++ {
		for x := 1; x <= frogger.Columns; x++ {
			scene.At(x, gaugeRows+y).Sprite = fieldTileAt(state, trucks, x, y)
		}
	}
	return scene
}

func isBank(y int) bool { return y == frogger.TopRow || y == frogger.BottomRow }

func fieldTileAt(state field, trucks []frogger.Truck, x, y int) *render.Sprite {
	royal := state.Royal()
	isRoyal := x == royal.X && y == frogger.TopRow
	switch {
	case isRoyal && royal.Princess:
		return princessTile
	case isRoyal:
		return princeTile
	case y == frogger.BottomRow && (x == 2 || x == frogger.Columns-2):
		return flowerTile
	case isBank(y):
		return grassTile
	case state.Safe(x, y):
		return roadTile
	}
	return trafficTileAt(trucks, x, y)
}

func trafficTileAt(trucks []frogger.Truck, x, y int) *render.Sprite {
	for _, truck := range trucks {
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
