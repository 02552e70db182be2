package frogger_test

import (
	"fmt"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
)

// A careful frog hops up when the cell ahead is safe, and otherwise waits.
func Example() {
	game, _ := frogger.New(time.Second)
	opening, _ := game.Start(1)
	state := opening.(frogger.State)
	for state.Frog().Y == frogger.BottomRow {
		move := games.Wait
		if ahead := state.Frog().Hop(games.Up); state.Safe(ahead.X, ahead.Y) {
			move = games.Up
		}
		next, _ := state.Play(games.First, move)
		state = next.(frogger.State)
	}
	fmt.Printf("%+v, score %d, lives %d\n", state.Frog(), state.Outcome().Score, state.Lives())
	// Output: {X:6 Y:6 Facing:up}, score 10, lives 3
}

func ExampleTruck_Move() {
	truck := frogger.Truck{Y: 2, Tail: 0, Length: 1, Speed: 4}
	moved := truck.Move(time.Second)
	fmt.Println(truck.Tail/frogger.Cell, moved.Tail/frogger.Cell)
	fmt.Println("runs over column 3 on the way:", truck.Hits(3, 2, time.Second))
	// Output:
	// 0 4
	// runs over column 3 on the way: true
}
