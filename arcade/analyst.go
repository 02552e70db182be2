package arcade

import (
	"context"
	"image/color"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/render"
)

// Analyst judges the positions of a game for two who move in turn.
type Analyst struct {
	// Evaluate judges an unfinished position, in a second or two.
	Evaluate func(ctx context.Context, state games.State) (Evaluation, error)
	// Review finds where a game turned, in about five seconds. The turns are legal from the opening.
	Review func(ctx context.Context, opening games.State, turns []games.Turn) (Review, error)
}

// Value is how a position ends with best play, for one of its players.
type Value string

// The values. Any but Unknown has been proved.
const (
	Win     Value = "win"
	Draw    Value = "draw"
	Loss    Value = "loss"
	Unknown Value = "unknown"
)

// Opposite is the same ending as the other player sees it.
func (v Value) Opposite() Value {
	switch v {
	case Win:
		return Loss
	case Loss:
		return Win
	}
	return v
}

// Evaluation is a position's value for the player to move, and a move that keeps it.
type Evaluation struct {
	Value Value
	// Best is only the analyst's preference if the value is Unknown.
	Best games.Move
	// Positions counts those that were searched.
	Positions int
}

// Review is what an analyst makes of a whole game.
type Review struct {
	// Turning is the last move that changed the value, or nil if none was found.
	Turning *Turning
	// Flawless is true if it is proved that no move changed the value.
	Flawless bool
	// Opening is the value before any move, for the first player.
	Opening Value
}

// Turning is the move at which a game turned.
type Turning struct {
	// Number counts the game's moves from 1.
	Number         int
	Seat           games.Seat
	Played, Better games.Move
	// Before and After are the values for Seat. After is always proved.
	// Before is Unknown if Better is only the analyst's preference.
	Before, After Value
	// Scene, if set, shows the move played, with a [Hint] on the better one.
	Scene *render.Scene
}

// Hint marks the better move in the scene of a [Turning]. It looks like no side's piece.
var Hint = &render.Sprite{
	Emoji: render.Glyphs{Plain: "💡"},
	ASCII: render.Glyphs{Plain: "?"},
	Color: color.RGBA{R: 0x1b, G: 0x7a, B: 0x4b, A: 0xff},
}
