package gametest_test

import (
	"testing"

	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// In a game's own package, this function would be named TestContract.
func Example() {
	_ = func(t *testing.T) {
		game := tictactoe.Game{Width: 3, Height: 3, Win: 3}
		gametest.Run(t, game)
		gametest.Golden(t, game, "testdata/3x3.jsonl")
	}
}
