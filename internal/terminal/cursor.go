package terminal

import (
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// cursor picks a move: a cell of the scene if moves are cells, or else a button.
type cursor struct {
	at      point
	onScene bool
	// rows has a button for each place where the cursor can be.
	rows [][]arcade.Button
}

// follow lays out the choices of a new position, and keeps the cursor among them.
func (c *cursor) follow(r round) {
	if r.over() {
		c.rows = nil
		return
	}
	views, moves := r.views(), r.State.Moves(r.turn())
	view := views[len(views)-1]
	if c.onScene = areCells(view, moves); c.onScene {
		c.rows = cellRows(view.Scene.Width, view.Scene.Height)
	} else {
		if r.computerToMove() {
			moves = nil // They may give away its hand.
		}
		c.rows = buttonRows(view, moves)
	}
	if c.at == (point{}) && c.onScene {
		c.at = point{(view.Scene.Width + 1) / 2, (view.Scene.Height + 1) / 2}
	}
	c.clamp()
}

func cellRows(width, height int) [][]arcade.Button {
	rows := make([][]arcade.Button, height)
	for y := range rows {
		for x := range width {
			rows[y] = append(rows[y], arcade.Button{Move: point{x + 1, y + 1}.move()})
		}
	}
	return rows
}

func buttonRows(view arcade.View, moves []games.Move) [][]arcade.Button {
	buttons := slices.Concat(view.Buttons...)
	switch {
	case len(buttons) == 0: // Pickers spell the moves, so each gets a button here.
		for _, move := range moves {
			buttons = append(buttons, arcade.Button{Move: move})
		}
		return slices.Collect(slices.Chunk(buttons, 8))
	case view.Scene != nil && len(buttons) == view.Scene.Width:
		// A button for each column, which only a chat has to break into rows.
		return [][]arcade.Button{buttons}
	default:
		return slices.DeleteFunc(slices.Clone(view.Buttons), func(row []arcade.Button) bool { return len(row) == 0 })
	}
}

func (c *cursor) step(direction games.Move) {
	switch direction {
	case games.Up:
		c.at.y--
	case games.Down:
		c.at.y++
	case games.Left:
		c.at.x--
	case games.Right:
		c.at.x++
	}
	c.clamp()
}

func (c *cursor) clamp() {
	if len(c.rows) > 0 {
		c.at.y = min(max(c.at.y, 1), len(c.rows))
		c.at.x = min(max(c.at.x, 1), len(c.rows[c.at.y-1]))
	}
}

func (c *cursor) move() games.Move {
	if len(c.rows) == 0 {
		return ""
	}
	return c.rows[c.at.y-1][c.at.x-1].Move
}
