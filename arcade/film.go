package arcade

import (
	"image"
	"image/color"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// Artist draws the frames of one replay, in order. The host times them, sets
// the captions and makes the GIF. Anyone may watch it. Under a [games.Scored]
// game the host lists each seat's number, from 1, with its player's name and points.
type Artist interface {
	// Size is that of every picture, in pixels.
	Size() image.Point
	// Palette lists up to 230 colours. Any other is shown as the nearest of them.
	Palette() color.Palette
	// Draw paints a frame over the one before, and says what goes under it.
	// An empty caption stands for the view's note, and the result.
	Draw(picture *image.RGBA, frame Frame) Caption
}

// Frame is the moment that one picture of a replay shows. A real-time game has
// about a dozen a second, and any other has one a move. A long game skips some.
// Where a group moves at once, all the moves of a beat or a round count as one.
type Frame struct {
	// State is the round in play. Next is a move later, or the same if the round is over.
	State, Next games.State
	// Part is how far that move has got, from 0 to under 1.
	Part float64
	// Played counts the moves before that one.
	Played int
	// Seconds is the time in the film, so that sprites keep their pace when a game is sped up.
	Seconds float64
	Last    bool
}

// Caption is the line under a picture. Its font has no emoji.
type Caption struct {
	Left, Right phrase.Phrase
	// Lives are drawn as hearts.
	Lives int
}
