package art

import (
	"slices"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
)

func TestTheFrogHopsButDoesNotSlideToANewTry(t *testing.T) {
	const framesABeat = 12
	state, err := frogger.Game{BeatLength: arcade.ChatBeat}.Start(7)
	if err != nil {
		t.Fatal(err)
	}
	var h hop
	inTheAir := map[int]int{}
	for played, move := range append([]games.Move{games.Left}, slices.Repeat([]games.Move{games.Wait}, 47)...) {
		now := state.(frogger.State)
		if state, err = now.Play(games.First, move); err != nil {
			t.Fatal(err)
		}
		for i := range framesABeat {
			frame := arcade.Frame{State: now, Next: state, Played: played, Part: float64(i) / framesABeat}
			if h.follow(frame); h.place() != h.to {
				inTheAir[now.Lives()]++
			}
			if now.Frozen() && !slices.Equal(trucksIn(frame), now.Trucks()) {
				t.Errorf("the trucks move in beat %d, between tries", played)
			}
		}
	}
	if lives := state.(frogger.State).Lives(); lives != 2 || inTheAir[3] != 2 || inTheAir[2] != 0 {
		t.Errorf("the run ends with %d lives; frames in the air, by lives left: %v", lives, inTheAir)
	}
}
