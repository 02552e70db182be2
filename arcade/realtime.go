package arcade

import (
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// RealTime is what a [games.RealTime] adds to its definition. The host gives it a pad of arrows.
// A group shares one pad, on which each member steers their own piece.
type RealTime struct {
	// CanStop is true if the game takes [games.Stop].
	CanStop bool
	// Describe puts the player's surroundings in words, for a screen reader. Use [Typed].
	Describe func(games.State) phrase.Phrase
	// Closeup is the scene for a terminal, which has room for more detail. Use [Typed].
	Closeup func(games.State) render.Scene
	// Autopilot, if set, makes a scripted player for a seat, for one game at [ChatBeat].
	Autopilot func(games.Seat) Pilot
}

// Pilot plays as a member does, from the frames alone, and may remember them.
type Pilot interface {
	// See takes the text of a message that has the scene in emoji, and returns
	// what to press before the next one. For no press it returns [games.Wait].
	See(message string) games.Move
}

// How much time a move of a real-time game stands for.
const (
	ChatBeat     = time.Second
	TerminalBeat = 40 * time.Millisecond
)
