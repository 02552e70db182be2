package arcade

import (
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// RealTime is what a [games.RealTime] adds to its definition. The host gives it a pad of arrows.
type RealTime struct {
	// CanStop is true if the game takes [games.Stop].
	CanStop bool
	// Describe puts the player's surroundings in words, for a screen reader. Use [Typed].
	Describe func(games.State) phrase.Phrase
	// Closeup is the scene for a terminal, which has room for more detail. Use [Typed].
	Closeup func(games.State) render.Scene
}

// How much time a move of a real-time game stands for.
const (
	ChatBeat     = time.Second
	TerminalBeat = 40 * time.Millisecond
)
