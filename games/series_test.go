package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// maxReplayedDraws is the limit that Series states.
const maxReplayedDraws = 20

// throws plays a round for each letter: 1 or 2 for the seat that takes it, d for a draw.
func throws(rounds string) (turns []games.Turn) {
	for _, round := range rounds {
		picks := map[rune][2]games.Move{'1': {"paper", "rock"}, '2': {"rock", "paper"}, 'd': {"rock", "rock"}}[round]
		turns = append(turns, games.Turn{Seat: games.First, Move: picks[0]}, games.Turn{Seat: games.Second, Move: picks[1]})
	}
	return turns
}

func TestASeriesEndsWhenOnePlayerCannotBeCaught(t *testing.T) {
	for _, test := range []struct {
		bestOf      int
		replayDraws bool
		rounds      string
		want        games.Outcome
	}{
		{1, false, "2", games.Win(games.Second)},
		{1, false, "d", games.Draw()},
		{1, true, "dd1", games.Win(games.First)},
		{1, true, strings.Repeat("d", maxReplayedDraws), games.Outcome{}},
		{1, true, strings.Repeat("d", maxReplayedDraws+1), games.Draw()},
		{3, false, "11", games.Win(games.First)},
		{3, false, "1d", games.Outcome{}},
		{3, false, "1d2", games.Draw()},
		{3, false, "d2d", games.Win(games.Second)},
		{3, true, "1dd2", games.Outcome{}},
		{5, false, "22dd", games.Win(games.Second)},
		{7, true, "1212122", games.Win(games.Second)},
	} {
		series := games.Series{Game: rps.Game{Moves: rps.Classic()}, BestOf: test.bestOf, ReplayDraws: test.replayDraws}
		state, err := games.Replay(series, 0, throws(test.rounds))
		if err != nil {
			t.Fatalf("%+v: %v", test, err)
		}
		if got := state.Outcome(); got != test.want {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestASeriesNeedsAnOddNumberOfRounds(t *testing.T) {
	for _, bestOf := range []int{-1, 0, 2} {
		if _, err := (games.Series{Game: rps.Game{Moves: rps.Classic()}, BestOf: bestOf}).Start(0); err == nil {
			t.Errorf("best of %d started", bestOf)
		}
	}
}

func ExampleReplay() {
	game := tictactoe.Game{Width: 3, Height: 3, Win: 3}
	state, _ := games.Replay(game, 0, []games.Turn{{Seat: games.First, Move: "2,2"}, {Seat: games.Second, Move: "1,1"}})
	fmt.Println(state.Moves(games.First))

	_, err := state.Play(games.Second, "3,3")
	fmt.Println(err)
	// Output:
	// [2,1 3,1 1,2 3,2 1,3 2,3 3,3]
	// It is not your turn. Wait for the other player to move.
}
