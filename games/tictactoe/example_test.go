package tictactoe_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

func Example() {
	game, _ := tictactoe.New(4, 3, 0)
	state, _ := game.Start(0)
	for i, move := range []games.Move{"2,1", "1,1", "3,2", "1,2", "4,3"} {
		state, _ = state.Play(games.Seat(i%2), move)
	}
	final := state.(tictactoe.State)
	fmt.Println(final.Board())
	fmt.Println(final.WinningLine())
	// Output:
	// O X . .
	// O . X .
	// . . . X
	// [{2 1} {3 2} {4 3}]
}

func ExampleBoard_AskSpace() {
	board, _ := tictactoe.NewBoard(3, 3, tictactoe.Symbols{})
	space, _ := board.AskSpace(strings.NewReader("4 1\n(3, 1)\n"), os.Stdout)
	fmt.Println(space.Move())
	// Output:
	// Your move (x 1-3, y 1-3): That space is off the board. Choose x from 1 to 3 and y from 1 to 3.
	// Your move (x 1-3, y 1-3): 3,1
}
