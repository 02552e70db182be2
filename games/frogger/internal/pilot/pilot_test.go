package pilot_test

import (
	"math/rand/v2"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/definition"
	"github.com/clubcade/clubcade/render"
)

// froggerClears counts the seeds on which a player clears a level.
func froggerClears(t *testing.T, level, seeds int, press func(games.State) games.Move) (clears int) {
	t.Helper()
	for seed := range uint64(seeds) {
		state, err := frogger.Game{BeatLength: arcade.ChatBeat}.Start(seed)
		for err == nil && !state.Outcome().Over && state.(frogger.State).Level() <= level {
			state, err = state.Play(games.First, press(state))
		}
		if err != nil {
			t.Fatal(err)
		}
		if state.Outcome().Won || !state.Outcome().Over {
			clears++
		}
	}
	t.Logf("cleared level %d on %d of %d seeds", level, clears, seeds)
	return clears
}

func TestFroggerCanBePlayedFromItsFrames(t *testing.T) {
	pilot := definition.Game.RealTime.Autopilot(games.First)
	press := func(state games.State) games.Move {
		view := definition.Game.View(state)
		drawing, _ := render.Emoji(*view.Scene)
		return pilot.See(view.Title.String() + "\n" + drawing + "\n" + view.Note.String())
	}
	for level, seeds := range map[int]int{1: 200, frogger.Levels: 20} {
		if clears := froggerClears(t, level, seeds, press); clears < seeds*80/100 {
			t.Errorf("the pilot cleared level %d on only %d seeds", level, clears)
		}
	}
}

func TestFroggerCannotBePlayedAtRandom(t *testing.T) {
	moves := []games.Move{games.Up, games.Down, games.Left, games.Right, games.Wait}
	for _, choices := range [][]games.Move{moves[:4], moves} {
		chance := rand.New(rand.NewPCG(1, 2))
		press := func(games.State) games.Move { return choices[chance.IntN(len(choices))] }
		if clears := froggerClears(t, 1, 200, press); clears >= 200*15/100 {
			t.Errorf("pressing %v at random cleared level 1 on %d seeds", choices, clears)
		}
	}
}

func TestFroggerPilotWaitsWithoutAWholeFrame(t *testing.T) {
	for _, text := range []string{"", "Paused", "⬆️🔸🔸\n🟩🐸"} {
		if got := definition.Game.RealTime.Autopilot(games.First).See(text); got != games.Wait {
			t.Errorf("See(%q) = %s, want wait", text, got)
		}
	}
}
