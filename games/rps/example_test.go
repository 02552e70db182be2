package rps_test

import (
	"fmt"

	"github.com/clubcade/clubcade/games/rps"
)

func Example() {
	moves, _ := rps.ParseList("rock, paper, scissors, Spock, lizard")
	mine, _ := moves.Find(" SPOCK ")
	yours, _ := moves.Find("3")
	fmt.Printf("%s against %s: %s\n", moves[mine], moves[yours], rps.Compare(mine, yours))
	// Output: Spock against scissors: win
}

func ExampleList_Find() {
	_, err := rps.Classic().Find("dynamite")
	fmt.Println(err)
	// Output:
	// That is not one of the moves. Give a name or a number from this list:
	// 1. rock
	// 2. paper
	// 3. scissors
}
