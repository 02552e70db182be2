package gomoku_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/clubcade/clubcade/games/tictactoe/gomoku"
)

// The engine has four in a row along the top edge, and is asked to move.
func Example() {
	commands := strings.Join([]string{
		"START 15",
		"BOARD", "0,0,1", "0,9,2", "1,0,1", "2,9,2", "2,0,1", "4,9,2", "3,0,1", "6,9,2", "DONE",
		"END",
	}, "\n")
	if err := gomoku.Serve(strings.NewReader(commands), os.Stdout, "1.0"); err != nil {
		fmt.Println(err)
	}
	// Output:
	// OK
	// 4,0
}
