package pilot

import (
	"math/rand/v2"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/games/internal/look"
)

// hesitation is how many beats there are to each that the computer lets pass.
const hesitation = 5

// Careful takes the quickest safe way in a race with a beat of one second. It
// reads the state, but only what a frame shows: not where the royal will go next.
func Careful(state race.State, seat games.Seat) games.Move {
	racer, royal := state.Racers()[seat], state.Royal()
	if state.Phase() != race.Racing || racer.Dazed() {
		return games.Wait
	}
	road := seenRoad{frog: racer.Frog, royalX: royal.X, royalStays: look.SecondsToGo(royal.TimeLeft)}
	for _, truck := range state.Trucks() {
		lane := &road.lanes[truck.Y]
		lane.speed = truck.Speed
		for x := range frogger.Columns {
			lane.deadly[x] = lane.deadly[x] || truck.Hits(x+1, truck.Y, state.Game().Beat())
		}
	}
	return road.bestHop()
}

// Computer is [Careful], but now and then fails to press, so that it can be beaten.
func Computer(state games.State, seat games.Seat, seed uint64) games.Move {
	if rand.NewPCG(seed, uint64(seat)).Uint64()%hesitation == 0 {
		return games.Wait
	}
	return Careful(state.(race.State), seat)
}
