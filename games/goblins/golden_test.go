package goblins

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/gametest"
)

func TestGolden(t *testing.T) {
	t.Run("chat", func(t *testing.T) { gametest.Golden(t, Game{time.Second}, "testdata/1s.jsonl") })
	t.Run("terminal", func(t *testing.T) { gametest.Golden(t, Game{40 * time.Millisecond}, "testdata/40ms.jsonl") })
}

// Random play seldom leaves the first level, so this run pins the later ones.
func TestAStoredRunThroughEveryLevelStillReplays(t *testing.T) {
	const presses = "lllllddddllluuuullllddddrrrlrlrrrurdllddddlrrrurrrdruluuurruurrrrrruuul"
	keys := map[rune]games.Move{'l': games.Left, 'r': games.Right, 'u': games.Up, 'd': games.Down}
	state := start(t, time.Second, 8)
	for _, key := range presses {
		state = play(t, state, keys[key])
	}
	if want := (games.Outcome{Over: true, Won: true, Score: 4009}); state.Outcome() != want {
		t.Errorf("the outcome is %+v, but was %+v", state.Outcome(), want)
	}
}
