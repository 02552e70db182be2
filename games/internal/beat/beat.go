// Package beat holds the range of beats that the real-time games are tuned for.
package beat

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

// Check returns a [games.Refusal] unless a beat is from 20 ms to 1 s.
func Check(beat time.Duration) error {
	if beat < 20*time.Millisecond || beat > time.Second {
		return games.Refusal("A beat must last from 20 milliseconds to 1 second.")
	}
	return nil
}
