package art

import (
	"math"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/goblins"
)

func TestAWalkerStepsOverAnEdge(t *testing.T) {
	from := goblins.Body{Centre: goblins.Point{X: goblins.Width - goblins.Cell/2}}
	to := goblins.Body{Centre: goblins.Point{X: goblins.Cell / 2}}
	for part, want := range map[float64]float64{0: 5, 0.25: 5.25, 0.75: -5.25} {
		if o, _ := walk(from, to, arcade.Frame{Part: part}); math.Abs(o.at.x-want) > 1e-9 {
			t.Errorf("%v of the way, x is %v, want %v", part, o.at.x, want)
		}
	}
}
