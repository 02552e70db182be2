// Package grid treats the goblins' field as cells, as a player with arrow keys does.
package grid

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
)

// Cells is how many the field has.
const Cells = goblins.Columns * goblins.Rows

// Arrows are the keys that lead to another cell.
var Arrows = []games.Move{games.Left, games.Right, games.Up, games.Down}

// Step goes some length in the direction of an arrow, and nowhere for any other key.
func Step(key games.Move, length int) goblins.Point {
	switch key {
	case games.Left:
		return goblins.Point{X: -length}
	case games.Right:
		return goblins.Point{X: length}
	case games.Up:
		return goblins.Point{Y: -length}
	case games.Down:
		return goblins.Point{Y: length}
	default:
		return goblins.Point{}
	}
}

// Next is the place one cell on, in the direction of a key.
func Next(from goblins.Point, key games.Move) goblins.Point { return from.Add(Step(key, goblins.Cell)) }

// CellOf counts cells from 0, in reading order.
func CellOf(place goblins.Point) int {
	column, row := place.Square()
	return (row-1)*goblins.Columns + column - 1
}

// MiddleOf is the middle of a cell that is counted as in [CellOf].
func MiddleOf(cell int) goblins.Point {
	return goblins.Point{X: cell%goblins.Columns*goblins.Cell + goblins.Cell/2, Y: cell/goblins.Columns*goblins.Cell + goblins.Cell/2}
}
