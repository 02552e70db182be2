package autopilot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/internal/autopilot"
	"github.com/clubcade/clubcade/render"
)

// flyGoblins shows a pilot each frame until it has cleared some levels or the run is over.
func flyGoblins(t *testing.T, pilot autopilot.Pilot, seed uint64, levels int) (cleared bool) {
	t.Helper()
	kind := builtin.Games().Find("goblins")
	state, err := goblins.Game{BeatLength: arcade.ChatBeat}.Start(seed)
	for ; err == nil; state, err = state.Play(games.First, pilot.See(goblinsMessage(t, kind.View(state)))) {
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
	masher := func(keys []games.Move) func() autopilot.Pilot {
		chance := rand.New(rand.NewPCG(1, 2))
		return func() autopilot.Pilot { return goblinsMasher{keys, chance} }
	}
	for _, player := range []struct {
		name        string
		pilot       func() autopilot.Pilot
		least, most int
	}{
		{"pilot", autopilot.Goblins, 160, seeds},
		{"random arrows", masher(keys[:4]), 0, 29},
		{"random arrows and stop", masher(keys[:5]), 0, 29},
		{"random arrows, stop and waits", masher(keys), 0, 29},
	} {
		cleared := 0
		for seed := range uint64(seeds) {
			if flyGoblins(t, player.pilot(), seed, 1) {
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
		if flyGoblins(t, autopilot.Goblins(), seed, goblins.Levels) {
			finished++
		}
	}
	t.Logf("pilot: %d of %d", finished, seeds)
	if finished == 0 || finished == seeds {
		t.Errorf("the pilot finished %d of %d runs, want some but not all", finished, seeds)
	}
}

func TestTheGoblinsPilotWaitsWhenThereIsNoDrawing(t *testing.T) {
	if move := autopilot.Goblins().See("Paused"); move != games.Wait {
		t.Errorf("it pressed %s", move)
	}
}
