package definition

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/rps/internal/habits"
)

func TestTheRemarkNamesTheFavourite(t *testing.T) {
	state, err := rps.Game{Moves: rps.Classic()}.Start(0)
	if err != nil {
		t.Fatal(err)
	}
	position := arcade.Position{State: state, Seed: 1}
	for range 10 {
		move, _ := throw(t.Context(), position)
		position.Past = append(position.Past, arcade.PastMove{Move: move, Own: true}, arcade.PastMove{Move: "paper"})
	}
	const noHabit = "The computer found no clear habit in your play."
	for rounds, want := range map[int]string{
		0: noHabit, 1: noHabit,
		10: "You often played paper, and the computer used that: the habit foretold 9 of 9 throws.",
	} {
		then := position
		then.Past = position.Past[:2*rounds]
		if got := remark(then).String(); got != want {
			t.Errorf("after %d rounds: %q, want %q", rounds, got, want)
		}
	}
}

func TestEachHabitHasItsOwnSentence(t *testing.T) {
	seen := map[string]bool{}
	for habit := habits.None; habit <= habits.SwitchesAfterLoss; habit++ {
		words := inWords(habits.Explanation{Habit: habit}, rps.Classic())
		said := words.String()
		if err := words.Check(); err != nil || seen[said] {
			t.Errorf("habit %d is %q: %v", habit, said, err)
		}
		if strings.Contains(said, "wins") || strings.Contains(said, "won") {
			t.Errorf("%q reads as the end of a game", said)
		}
		seen[said] = true
	}
}
