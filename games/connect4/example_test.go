package connect4_test

import (
	"fmt"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
)

func Example() {
	state, _ := connect4.Game{}.Start(0)
	for i, column := range []int{4, 4, 5, 5, 3, 3, 6} {
		state, _ = state.Play(games.Seat(i%2), connect4.Drop(column))
	}
	fmt.Println(state.Outcome() == games.Win(games.First))
	fmt.Println(state.(connect4.State).WinningLine())
	// Output:
	// true
	// [{3 6} {4 6} {5 6} {6 6}]
}
