package definition

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

func goblinsAfter(t *testing.T, moves ...games.Move) goblins.State {
	t.Helper()
	var turns []games.Turn
	for _, move := range moves {
		turns = append(turns, games.Turn{Move: move})
	}
	state, err := games.Replay(goblins.Game{BeatLength: arcade.ChatBeat}, 1, turns)
	if err != nil {
		t.Fatal(err)
	}
	return state.(goblins.State)
}

func TestGoblinsInWords(t *testing.T) {
	const want = "You are standing still. Diamond: 5 left and 1 up. " +
		"Goblins, nearest first: interceptor 4 right and 2 down; chaser 4 left and 3 down. " +
		"They wake when you move, or in a few seconds."
	if got := describe(goblinsAfter(t)).String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	const overTheEdge = "You are heading right. Diamond: 4 right and 1 up."
	if got := describe(goblinsAfter(t, games.Right, games.Wait)).String(); !strings.HasPrefix(got, overTheEdge) {
		t.Errorf("got %s\nwant it to begin %s", got, overTheEdge)
	}
}

func TestTheProfessorsHeadingIsShown(t *testing.T) {
	for move, want := range map[games.Move]struct {
		x, y  int
		arrow string
	}{games.Left: {4, 5, "<"}, games.Right: {8, 5, ">"}, games.Up: {6, 3, "^"}, games.Down: {6, 7, "v"}} {
		state := goblinsAfter(t, move)
		view := runView(state)
		if got := view.Scene.At(want.x, want.y).Sprite.ASCII.Plain; got != want.arrow {
			t.Errorf("heading %s, the cell ahead shows %q", move, got)
		}
		if view.Note.String() != "Level 1 · Score 0 · 59 s left · Heading "+string(move) {
			t.Errorf("heading %s, the note is %q", move, view.Note.String())
		}
		if !strings.Contains(render.NarrowASCII(fieldCloseup(state)), want.arrow) {
			t.Errorf("heading %s, the close-up has no arrow", move)
		}
	}
}

func TestEveryFrameOfGoblinsFits(t *testing.T) {
	for _, beat := range []time.Duration{arcade.ChatBeat, arcade.TerminalBeat} {
		for move := range professorArrows {
			state, err := goblins.Game{BeatLength: beat}.Start(1)
			for ; err == nil; state, err = state.Play(games.First, move) {
				_, fits := render.Emoji(*Game.View(state).Scene)
				if closeup := Game.RealTime.Closeup(state); !fits || closeup.Width > 78 || closeup.Height > 19 {
					t.Fatalf("a frame at a beat of %v does not fit", beat)
				}
			}
			if !errors.Is(err, games.ErrOver) {
				t.Fatal(err)
			}
		}
	}
}

func TestANewKindOfGoblinHasALook(t *testing.T) {
	if got := goblinSprite("newcomer").Emoji.Plain; got != "👾" {
		t.Errorf("it looks like %q", got)
	}
}
