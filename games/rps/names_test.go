package rps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/phrase"
)

func TestAMoveIsFoundByEitherName(t *testing.T) {
	list := rps.List{"rock", "paper", "scissors", "spock", "lizard"}
	for _, language := range phrase.Languages() {
		for want, name := range list.In(language) {
			for _, text := range []string{name, " " + strings.ToLower(name) + " ", list[want]} {
				if got, err := list.FindIn(language, text); got != want || err != nil {
					t.Errorf("%s: %q is move %d (%v), want %d", language, text, got, err, want)
				}
			}
		}
	}
}

func TestAClubsOwnMovesStayAsTyped(t *testing.T) {
	rock := rps.Classic().In("de")[0]
	if rock == "rock" {
		t.Fatal("rock is not translated")
	}
	list := rps.List{"rock", "Paper", rock}
	if got := list.In("de"); !slices.Equal(got[1:], list[1:]) {
		t.Errorf("got %q", got)
	}
	if got, err := list.FindIn("de", rock); got != 2 || err != nil {
		t.Errorf("%q is move %d (%v), want the club's own", rock, got, err)
	}
}

func TestANameThatIsShownComesBeforeAnEnglishOne(t *testing.T) {
	list := rps.List{"air", "water", "fire"}
	for text, want := range map[string]int{"air": 1, "udara": 0, "water": 1, "1": 0} {
		if got, err := list.FindIn("id", text); got != want || err != nil {
			t.Errorf("%q is move %d (%v), want %d", text, got, err, want)
		}
	}
}
