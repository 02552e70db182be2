package frogger

import "github.com/clubcade/clubcade/games"

const startX = (Columns + 1) / 2

// Frog is the player.
type Frog struct {
	X, Y int
	// Facing is [games.Up], [games.Down], [games.Left] or [games.Right].
	Facing games.Move
}

// Hop returns the frog one cell on, facing the way it went. At an edge it only
// turns, and a move that is not an arrow leaves it as it is.
func (f Frog) Hop(move games.Move) Frog {
	switch move {
	case games.Up:
		f.Y = max(f.Y-1, TopRow)
	case games.Down:
		f.Y = min(f.Y+1, BottomRow)
	case games.Left:
		f.X = max(f.X-1, 1)
	case games.Right:
		f.X = min(f.X+1, Columns)
	default:
		return f
	}
	f.Facing = move
	return f
}
