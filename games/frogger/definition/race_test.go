package definition

import (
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
	emoji, _ := render.Emoji(*view.Scene)
	closeup := strings.Split(render.NarrowASCII(raceCloseup(state)), "\n")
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
		copies := strings.Count(emoji, tile.Emoji.Plain)
		if copies != 1 || !strings.Contains(side, tile.Emoji.Plain) {
			t.Fatalf("%q is shown as %s, in:\n%s", side, tile.Emoji.Plain, emoji)
		}
		if len(state.At(racer.X, racer.Y)) > 1 {
			crowded++
		} else if tile.Emoji.Plain != symbol || tile.ASCII.Plain != number {
			t.Fatalf("%q is alone, and shown as %s and %s", side, tile.Emoji.Plain, tile.ASCII.Plain)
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
