package games

import "time"

// RealTime is a game whose world moves by itself. In each beat every seat makes
// one move, in any order, and after the last of them the world has its turn.
type RealTime interface {
	Game
	// Beat is how much time one move stands for.
	Beat() time.Duration
}

// The moves of a real-time game.
const (
	// Wait lets a beat pass with no key pressed.
	Wait  Move = "wait"
	Up    Move = "up"
	Down  Move = "down"
	Left  Move = "left"
	Right Move = "right"
	// Stop halts a player who keeps moving between presses.
	Stop Move = "stop"
)
