package pilot_test

import (
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/grid"
)

// A press that comes 650 ms after its frame is in time for the next beat, so
// these players press once for each state.

const pressureSeeds = 200

// playFor returns the state after some beats, or at the end of the run.
func playFor(t *testing.T, seed uint64, beats int, choose func(goblins.State) games.Move) goblins.State {
	t.Helper()
	state, err := ruins.Start(seed)
	for ; err == nil && beats > 0 && !state.Outcome().Over; beats-- {
		state, err = state.Play(games.First, choose(state.(goblins.State)))
	}
	if err != nil {
		t.Fatal(err)
	}
	return state.(goblins.State)
}

func TestWalkingStraightIsSoonCaught(t *testing.T) {
	for _, arrow := range grid.Arrows {
		caught := 0
		for seed := range uint64(pressureSeeds) {
			if _, ok := playFor(t, seed, 10, func(goblins.State) games.Move { return arrow }).CaughtBy(); ok {
				caught++
			}
		}
		t.Logf("%s: caught within 10 s on %d of %d", arrow, caught, pressureSeeds)
		if caught < pressureSeeds*80/100 {
			t.Error("want at least 80%")
		}
	}
}

// headForDiamond takes a shortest way round the walls.
func headForDiamond(state goblins.State) games.Move {
	route, from := grid.RouteTo(state.Diamond().Home, state.Field()), state.Professor().Centre
	for _, arrow := range grid.Arrows {
		if route.Steps(grid.Next(from, arrow)) < route.Steps(from) {
			return arrow
		}
	}
	return games.Wait
}

func TestIgnoringTheGoblinsSeldomClearsTwoLevels(t *testing.T) {
	cleared := 0
	for seed := range uint64(pressureSeeds) {
		if playFor(t, seed, 120, headForDiamond).Level() > 2 {
			cleared++
		}
	}
	t.Logf("level 2 cleared on %d of %d", cleared, pressureSeeds)
	if cleared == 0 || cleared >= pressureSeeds*30/100 {
		t.Error("want some, but under 30%")
	}
}
