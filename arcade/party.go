package arcade

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

// Party is what a game for more than two may add to its definition.
type Party struct {
	// Of names the game that this is a group's version of. It then has no
	// command of its own, and /party offers it under that name.
	Of string
	// Round is for a game in which everyone moves at once. When it has passed, those who
	// have not moved play [games.Wait], and stay in. The game need not list that move.
	Round time.Duration
	// Computer chooses the move of a seat that the computer fills. It takes no time,
	// looks at no one's secret, and depends on nothing but its arguments. The seed
	// is new for each move. Without it the computer moves at random.
	Computer func(state games.State, seat games.Seat, seed uint64) games.Move
}
