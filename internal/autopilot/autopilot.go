// Package autopilot plays the real-time games as a member does: from the emoji
// frames alone. It shows that the games can be played, and stars in the README.
package autopilot

import "github.com/clubcade/clubcade/games"

// A Pilot plays one run, and may remember the frames that it has seen.
type Pilot interface {
	// See takes the text of a message that holds a frame, and returns what to
	// press before the next one. For no press it returns [games.Wait].
	See(frame string) games.Move
}
