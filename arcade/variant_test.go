package arcade_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/builtin"
)

func TestAVariantThatCannotWorkIsRefused(t *testing.T) {
	for cause, options := range map[string]map[string]int{
		`no option "depth"`: {"depth": 3},
		"that takes 99":     {"width": 99},
		"New fails":         {"width": 3, "win": 9},
	} {
		game := *builtin.Games().Find("tictactoe")
		game.Variants = []arcade.Variant{{Name: "odd", Summary: game.Summary, Options: options}}
		if err := (arcade.List{&game}).Check(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: got %v, want %q", options, err, cause)
		}
	}
}
