package pilot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/definition"
	"github.com/clubcade/clubcade/render"
)

var ruins = goblins.Game{BeatLength: arcade.ChatBeat, Ruins: true}

// playGoblins shows a pilot each frame until it has cleared some levels or the run is over.
func playGoblins(t *testing.T, pilot arcade.Pilot, seed uint64, levels int) (cleared bool) {
	t.Helper()
	state, err := ruins.Start(seed)
	for ; err == nil; state, err = state.Play(games.First, pilot.See(goblinsMessage(t, definition.Game.View(state)))) {
		if outcome := state.Outcome(); outcome.Over || state.(goblins.State).Level() > levels {
			return outcome.Won || !outcome.Over
		}
	}
	t.Fatal(err)
	return false
}

func goblinsMessage(t *testing.T, view arcade.View) string {
	t.Helper()
	drawing, ok := render.Emoji(*view.Scene)
	if !ok {
		t.Fatal("the scene does not fit as emoji")
	}
	return view.Title.String() + "\n" + drawing + "\n" + view.Note.String()
}

// goblinsMasher presses keys without looking.
type goblinsMasher struct {
	keys   []games.Move
	chance *rand.Rand
}

func (m goblinsMasher) See(string) games.Move { return m.keys[m.chance.IntN(len(m.keys))] }

func TestTheFirstLevelOfGoblinsTakesSkill(t *testing.T) {
	const seeds = 200
	keys := []games.Move{games.Up, games.Down, games.Left, games.Right, games.Stop, games.Wait}
	masher := func(keys []games.Move) func(games.Seat) arcade.Pilot {
		chance := rand.New(rand.NewPCG(1, 2))
		return func(games.Seat) arcade.Pilot { return goblinsMasher{keys, chance} }
	}
	for _, player := range []struct {
		name        string
		pilot       func(games.Seat) arcade.Pilot
		least, most int
	}{
		{"pilot", definition.Game.RealTime.Autopilot, 160, seeds},
		{"random arrows", masher(keys[:4]), 0, 29},
		{"random arrows and stop", masher(keys[:5]), 0, 29},
		{"random arrows, stop and waits", masher(keys), 0, 29},
	} {
		cleared := 0
		for seed := range uint64(seeds) {
			if playGoblins(t, player.pilot(games.First), seed, 1) {
				cleared++
			}
		}
		t.Logf("%s: %d of %d", player.name, cleared, seeds)
		if cleared < player.least || cleared > player.most {
			t.Errorf("%s cleared %d of %d, want %d to %d", player.name, cleared, seeds, player.least, player.most)
		}
	}
}

func TestAWholeRunOfGoblinsIsHardButPossible(t *testing.T) {
	const seeds = 12
	finished := 0
	for seed := range uint64(seeds) {
		if playGoblins(t, definition.Game.RealTime.Autopilot(games.First), seed, goblins.Levels) {
			finished++
		}
	}
	t.Logf("pilot: %d of %d", finished, seeds)
	if finished == 0 || finished == seeds {
		t.Errorf("the pilot finished %d of %d runs, want some but not all", finished, seeds)
	}
}

func TestTheGoblinsPilotWaitsWhenThereIsNoDrawing(t *testing.T) {
	if move := definition.Game.RealTime.Autopilot(games.First).See("Paused"); move != games.Wait {
		t.Errorf("it pressed %s", move)
	}
}
