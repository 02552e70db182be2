package main

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/arcade/arcadetest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/terminal"
)

// This one line plays many random games, and checks the rules, every view and the opponent.
func TestNimWorksInTheArcade(t *testing.T) {
	arcadetest.Run(t, Nim)
}

func TestWhoeverTakesTheLastStickWins(t *testing.T) {
	var screen strings.Builder
	err := terminal.Play(Nim, terminal.Config{
		Options: map[string]int{"sticks": 5},
		In:      strings.NewReader("3\n3\n2\n"), // The second 3 is one too many.
		Out:     &screen,
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Take from 1 to 2 sticks.", "Player 2 wins!"} {
		if !strings.Contains(screen.String(), want) {
			t.Errorf("the screen lacks %q:\n%s", want, &screen)
		}
	}
}

// The computer starts, and the other player tries every reply there is.
func TestTheBestLevelCannotBeBeaten(t *testing.T) {
	var explore func(state games.State)
	explore = func(state games.State) {
		if outcome := state.Outcome(); outcome.Over && outcome.Winner != games.First {
			t.Fatal("the computer lost")
		}
		if len(state.Moves(games.First)) > 0 {
			move, err := computerMove(t.Context(), arcade.Position{State: state, Seat: games.First, Level: "best"})
			if err != nil {
				t.Fatal(err)
			}
			explore(play(t, state, games.First, move))
		}
		for _, reply := range state.Moves(games.Second) {
			explore(play(t, state, games.Second, reply))
		}
	}
	explore(State{left: 15})
}

func play(t *testing.T, state games.State, seat games.Seat, move games.Move) games.State {
	t.Helper()
	next, err := state.Play(seat, move)
	if err != nil {
		t.Fatal(err)
	}
	return next
}
