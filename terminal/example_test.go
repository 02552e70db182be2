package terminal_test

import (
	"fmt"
	"strings"

	tictactoe "github.com/clubcade/clubcade/games/tictactoe/definition"
	"github.com/clubcade/clubcade/terminal"
)

func Example() {
	var screen strings.Builder
	moves := strings.NewReader("1,1\n1,2\n2,1\n2,2\n3,1\n")
	if err := terminal.Play(tictactoe.Game, terminal.Config{In: moves, Out: &screen}); err != nil {
		fmt.Println(err)
	}
	fmt.Print(screen.String()[strings.LastIndex(screen.String(), "1 2 3"):])
	// Output:
	// 1 2 3
	// 1 x x x
	// 2 O O .
	// 3 . . .
	// X wins!
}
