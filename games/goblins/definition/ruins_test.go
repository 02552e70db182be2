package definition

import (
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

// piloted returns every state of a new run that the autopilot plays.
func piloted(t *testing.T, seed uint64) (states []goblins.State) {
	t.Helper()
	game, err := Game.New(Game.UsualSetup())
	if err != nil {
		t.Fatal(err)
	}
	pilot := Game.RealTime.Autopilot(games.First)
	state, err := game.Start(seed)
	for err == nil {
		states = append(states, state.(goblins.State))
		frame, _ := render.Emoji(*Game.View(state).Scene)
		state, err = state.Play(games.First, pilot.See(frame))
	}
	return states
}

func TestTheRuinsInWords(t *testing.T) {
	const want = "You are standing still. Diamond: 5 right. " +
		"Goblins, nearest first: interceptor 3 right and 3 down; ghost 2 right and 4 up; chaser 5 left and 1 down. " +
		"They wake when you move, or in a few seconds. Nearest of 4 coins: 2 left. Snowflake: 2 up."
	if got := describe(piloted(t, 1)[0]).String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	const wall = "Walls in line with you: 2 up."
	if got := describe(piloted(t, 1)[1]).String(); !strings.Contains(got, wall) {
		t.Errorf("got %s\nwant it to have %s", got, wall)
	}
}

func TestADiamondIsAnnouncedAndThenNoLonger(t *testing.T) {
	states := piloted(t, 1)
	taken := slices.IndexFunc(states, func(s goblins.State) bool { return s.Level() == 2 })
	for i, want := range map[int]bool{taken - 1: false, taken: true, taken + 2: false} {
		if got := note(states[i]).String(); strings.Contains(got, "Diamond! +") != want {
			t.Errorf("%d beats after the diamond, the note is %q", i-taken, got)
		}
	}
}

func TestEveryIconThatIsShownIsListed(t *testing.T) {
	for seed := range uint64(5) {
		for _, state := range piloted(t, seed) {
			for _, cell := range fieldScene(state).Cells {
				if icon := cell.Sprite.Icons.Plain; icon != nil && !slices.Contains(Game.Icons, icon) {
					t.Fatalf("%s is not listed", icon.Name)
				}
			}
		}
	}
}

func TestOptionsOfTheFirstReleaseAreAnEarlierEdition(t *testing.T) {
	if old, latest := Game.EditionOf([]byte(`{"beat":1000000000}`)), Game.LatestEdition(); old != 0 || latest != 1 {
		t.Errorf("the editions are %d and %d", old, latest)
	}
}
