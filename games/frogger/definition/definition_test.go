package definition

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/render"
)

func froggerAfter(t *testing.T, beat time.Duration, seed uint64, moves ...games.Move) frogger.State {
	t.Helper()
	var turns []games.Turn
	for _, move := range moves {
		turns = append(turns, games.Turn{Move: move})
	}
	state, err := games.Replay(frogger.Game{BeatLength: beat}, seed, turns)
	if err != nil {
		t.Fatal(err)
	}
	return state.(frogger.State)
}

// forFroggerHops calls check with every move from every state of some random runs.
func forFroggerHops(t *testing.T, beat time.Duration, check func(before frogger.State, move games.Move, after frogger.State)) {
	t.Helper()
	chance := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(20) {
		for state := froggerAfter(t, beat, seed); !state.Outcome().Over; {
			var nexts []frogger.State
			for _, move := range state.Moves(games.First) {
				next, err := state.Play(games.First, move)
				if err != nil {
					t.Fatal(err)
				}
				nexts = append(nexts, next.(frogger.State))
				if !state.Frozen() {
					check(state, move, next.(frogger.State))
				}
			}
			state = nexts[chance.IntN(len(nexts))]
		}
	}
}

func TestFroggerFramesAndWordsTellWhatIsDeadly(t *testing.T) {
	forFroggerHops(t, arcade.ChatBeat, func(before frogger.State, move games.Move, after frogger.State) {
		to, died := after.Frog(), after.Frozen() && after.Event() == frogger.RunOver
		tile := runView(before).Scene.At(to.X, 1+to.Y).Sprite
		looksDeadly := slices.Contains([]*render.Sprite{trailerTile, cabTile, headlightTile, frightTile}, tile)
		if looksDeadly != died {
			t.Fatalf("hopping on %s: died is %t", tile.Emoji.Plain, died)
		}
		_, deadly, _ := strings.Cut(describeHops(before, before.Frog()).String(), "Deadly:")
		if strings.Contains(deadly, string(move)) != died {
			t.Fatalf("%q, yet after %s died is %t", describeHops(before, before.Frog()), move, died)
		}
		if view := runView(after); died && (view.Scene.At(to.X, 1+to.Y).Sprite.Emoji.Plain != "💥" || !strings.Contains(view.Note.String(), "truck")) {
			t.Fatalf("a death is not shown: %s", view.Note.String())
		}
	})
}

func TestFroggerAnnouncesAnEventOnlyAsItHappens(t *testing.T) {
	forFroggerHops(t, arcade.ChatBeat, func(_ frogger.State, _ games.Move, after frogger.State) {
		if text := note(after).String(); strings.Contains(text, "!") != after.Frozen() {
			t.Fatalf("%q, and the try has just ended: %t", text, after.Frozen())
		}
	})
}

func TestFroggerTrucksHaveTheirCabsInFront(t *testing.T) {
	forFroggerHops(t, arcade.ChatBeat, func(_ frogger.State, _ games.Move, after frogger.State) {
		for _, truck := range after.Trucks() {
			front := (int(truck.Tail/frogger.Cell)+truck.Length-1)%frogger.Columns + 1
			if tile := trafficTileAt(after.Trucks(), front, truck.Y); tile != cabTile {
				t.Fatalf("%+v has %s in front", truck, tile.Emoji.Plain)
			}
		}
	})
}

func TestFroggerCloseupShowsEveryTruckThatTouchesACell(t *testing.T) {
	state := froggerAfter(t, arcade.TerminalBeat, 1)
	for range 300 {
		scene := runCloseup(state)
		if scene.Width > 78 || scene.Height > 20 {
			t.Fatalf("the closeup is %d×%d", scene.Width, scene.Height)
		}
		lines := strings.Split(render.NarrowASCII(scene), "\n")
		for _, truck := range state.Trucks() {
			for x := 1; x <= frogger.Columns; x++ {
				cell := lines[1+(truck.Y-1)*roadCellHeight][(x-1)*roadCellWidth:][:roadCellWidth]
				if truck.Hits(x, truck.Y, 0) && strings.TrimSpace(cell) == "" {
					t.Fatalf("an unseen truck is at %d,%d:\n%s", x, truck.Y, render.NarrowASCII(scene))
				}
			}
		}
		next, err := state.Play(games.First, games.Wait)
		if err != nil {
			t.Fatal(err)
		}
		state = next.(frogger.State)
	}
}

func TestFroggerShowsFacingAndTheRoyalsTime(t *testing.T) {
	state := froggerAfter(t, arcade.ChatBeat, 1, games.Wait, games.Wait, games.Left)
	scene := *runView(state).Scene
	emoji, _ := render.Emoji(scene)
	closeup := render.NarrowASCII(runCloseup(state))
	for _, c := range []struct{ text, want string }{
		{emoji, "⬅️🔸🔸🔸🔸🔸🔸🔸➖➖➖\n"},
		{render.ASCII(scene), "< * * * * * * * - - -\n"},
		{closeup, " 7 s"},
		{closeup, "<oo)"},
		{describe(state).String(), "You are on the safe bottom row, column 5 of 11, facing left."},
		{describe(state).String(), "for 7 more seconds."},
	} {
		if !strings.Contains(c.text, c.want) {
			t.Errorf("want %q in:\n%s", c.want, c.text)
		}
	}
}

func TestIconsAreListedInOneOrder(t *testing.T) {
	for range 20 {
		if !slices.Equal(icons(), Game.Icons) {
			t.Fatal("the order differs from one call to the next")
		}
	}
}
