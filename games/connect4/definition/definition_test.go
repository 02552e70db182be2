package definition

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/arcade/arcadetest"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

func turnsOf(columns string) (turns []games.Turn) {
	for i, column := range columns {
		turns = append(turns, games.Turn{Seat: games.Seat(i % 2), Move: games.Move(column)})
	}
	return turns
}

func viewAfter(t *testing.T, columns string) arcade.View {
	t.Helper()
	state, err := games.Replay(connect4.Game{}, 0, turnsOf(columns))
	if err != nil {
		t.Fatal(err)
	}
	return Game.View(state)
}

func wantBottomRows(t *testing.T, scene *render.Scene, ascii, emoji string) {
	t.Helper()
	if got := render.ASCII(*scene); !strings.HasPrefix(got, "1 2 3 4 5 6 7\n") || !strings.HasSuffix(got, ascii) {
		t.Errorf("got\n%s\nwant it to end\n%s", got, ascii)
	}
	if got, _ := render.Emoji(*scene); !strings.HasSuffix(got, emoji) {
		t.Errorf("got\n%s\nwant it to end\n%s", got, emoji)
	}
}

func TestDefinition(t *testing.T) { arcadetest.Run(t, Game) }

func TestMarkedDiscsShowTheirOwner(t *testing.T) {
	playing := viewAfter(t, "4453")
	wantBottomRows(t, playing.Scene, ". . . Y . . .\n. . y R R . .", "⚪⚪🔶🔴🔴⚪⚪")
	if got := playing.Note.String(); got != "Last move: column 3" {
		t.Errorf("the note is %q", got)
	}
	wantBottomRows(t, viewAfter(t, "445531716").Scene, "Y . . Y Y . .\nY . r r r r r", "🟨⚪❤️❤️❤️❤️❤️")
}

func TestAFullColumnIsDisabled(t *testing.T) {
	var got strings.Builder
	for _, row := range viewAfter(t, "555555").Buttons {
		for _, button := range row {
			if button.Disabled {
				got.WriteString("-")
			}
			fmt.Fprint(&got, button.Label, " ")
		}
		got.WriteString("/ ")
	}
	if want := "1 2 3 4 / -5 6 7 / "; got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
}

func TestTypedMoves(t *testing.T) {
	for _, text := range []string{"4", " 4 ", "04", "４", "٤", "4\u200b"} {
		if move, err := Game.ReadMove(connect4.State{}, text); move != "4" || err != nil {
			t.Errorf("%q: got %q, %v", text, move, err)
		}
	}
	for _, text := range []string{"", "0", "8", "-4", "4,2", "four", "99999999999999999999"} {
		_, err := Game.ReadMove(connect4.State{}, text)
		if why, _ := phrase.Why(err); !strings.Contains(why.String(), "from 1 to 7") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestReviewStarsTheBetterMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// Red had three in a row at move 7, and let Yellow make four instead.
		found, err := Game.Analyst.Review(t.Context(), connect4.State{}, turnsOf("17273757"))
		if err != nil || found.Turning == nil {
			t.Fatalf("got %+v, %v", found, err)
		}
		got := *found.Turning
		want := arcade.Turning{Number: 7, Seat: games.First, Played: "5", Better: "4", Before: arcade.Win, After: arcade.Loss, Scene: got.Scene}
		if got != want || found.Flawless || found.Opening != arcade.Win {
			t.Errorf("got %+v in %+v", got, found)
		}
		wantBottomRows(t, got.Scene, "R R R ? r . Y", "🔴🔴🔴💡⭕⚪🟨")
	})
}
