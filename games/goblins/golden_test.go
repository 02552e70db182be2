package goblins

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
)

func TestGolden(t *testing.T) {
	for file, game := range map[string]Game{
		"1s":         {BeatLength: time.Second},
		"40ms":       {BeatLength: 40 * time.Millisecond},
		"ruins-1s":   {BeatLength: time.Second, Ruins: true},
		"ruins-40ms": {BeatLength: 40 * time.Millisecond, Ruins: true},
	} {
		t.Run(file, func(t *testing.T) { gametest.Golden(t, game, "testdata/"+file+".jsonl") })
	}
}

// Random play seldom leaves the first level, so these runs pin the later ones.
func TestAStoredRunThroughEveryLevelStillReplays(t *testing.T) {
	keys := map[rune]games.Move{'l': games.Left, 'r': games.Right, 'u': games.Up, 'd': games.Down}
	for _, run := range []struct {
		state   State
		presses string
		score   int
	}{
		{start(t, time.Second, 8), "lllllddddllluuuullllddddrrrlrlrrrurdllddddlrrrurrrdruluuurruurrrrrruuul", 4009},
		{inRuins(t, time.Second, 27), "llluuuuuuullulrrddldrlllllddlllrrrrrrlllldddrrdlldldlddlddddlluurrrrdlludddrrrrdddrrdduddlluluululrlruululullddd", 4808},
	} {
		for _, key := range run.presses {
			run.state = play(t, run.state, keys[key])
		}
		if want := (games.Outcome{Over: true, Won: true, Score: run.score}); run.state.Outcome() != want {
			t.Errorf("the outcome is %+v, but was %+v", run.state.Outcome(), want)
		}
	}
}
