package definition

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/render"
)

func TestEveryRacerCanBeFoundInEveryStyle(t *testing.T) {
	crowded := 0
	for seed := range uint64(3) {
		state, err := race.Game{Players: race.MaxPlayers, BeatLength: arcade.ChatBeat}.Start(seed)
		for turn := uint64(0); err == nil && !state.Outcome().Over; turn++ {
			seat := games.Seat(turn % race.MaxPlayers)
			if seat == games.First {
				crowded += findRacers(t, state.(race.State))
			}
			state, err = state.Play(seat, Race.Party.Computer(state, seat, turn))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if crowded == 0 {
		t.Error("no frogs ever shared a cell")
	}
}

// findRacers looks for each frog as its player would, and counts those that share a cell.
func findRacers(t *testing.T, state race.State) (crowded int) {
	t.Helper()
	view, words := raceView(state), strings.Split(describeRace(state).String(), "\n")
	closeup := strings.Split(render.NarrowASCII(raceCloseup(state)), "\n")
	_, crowds, _ := strings.Cut(view.Note.String(), "\n")
	for seat, racer := range state.Racers() {
		side, number := view.Sides[seat].String(), strconv.Itoa(seat+1)
		symbol, _, _ := strings.Cut(side, " ")
		if !strings.HasPrefix(words[seat], "Frog "+number) || !strings.Contains(words[seat], "column "+strconv.Itoa(racer.X)+".") {
			t.Fatalf("frog %s, %+v, is described as %q", number, racer, words[seat])
		}
		if racer.Dazed() != strings.Contains(side, "💥") {
			t.Fatalf("%+v has the side %q", racer, side)
		}
		if racer.Dazed() {
			continue
		}
		tile := view.Scene.At(racer.X, gaugeRows+racer.Y).Sprite
		inCrowd := slices.ContainsFunc(strings.Split(crowds, " · "), func(crowd string) bool {
			return strings.HasPrefix(crowd, tile.Emoji.Plain) && strings.Contains(crowd, symbol+number)
		})
		if inCrowd {
			crowded++
		} else if tile.Emoji.Plain != symbol || tile.ASCII.Plain != number {
			t.Fatalf("%q is shown as %s, with the crowds %q", side, tile.Emoji.Plain, crowds)
		}
		var drawn string
		for _, line := range closeup[1+(racer.Y-1)*roadCellHeight:][:roadCellHeight] {
			drawn += line[(racer.X-1)*roadCellWidth:][:roadCellWidth]
		}
		if !strings.Contains(drawn, number) {
			t.Fatalf("frog %s is drawn as %q", number, drawn)
		}
	}
	return crowded
}
