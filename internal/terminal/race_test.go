package terminal

import (
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/games"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
)

func TestTwoRaceOnOneKeyboard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		race, err := newRealTime(frogger.Race, func() uint64 { return 1 }, Style{})
		if err != nil {
			t.Fatal(err)
		}
		p := sitAt(race)
		p.sees(t, "1: WASD · 2: Arrows")
		p.sees(t, `/ 2 \`)
		p.press(tea.KeyRight, 'A', 'w')
		p.steps(2)
		want := []games.Turn{{Seat: 0, Move: games.Left}, {Seat: 1, Move: games.Right}, {Seat: 0, Move: games.Up}, {Seat: 1, Move: games.Wait}}
		if diff := cmp.Diff(want, race.run.Turns); diff != "" {
			t.Error(diff)
		}
		p.steps(3 * 60 * 25)
		p.sees(t, "A tie! WASD 0, Arrows 0. R plays again.")
	})
}
