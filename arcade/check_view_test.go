package arcade_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

func showing(view arcade.View) func(games.State) arcade.View {
	return func(games.State) arcade.View { return view }
}

func grid(rows, columns int) [][]arcade.Button {
	buttons := make([]arcade.Button, rows*columns)
	for i := range buttons {
		buttons[i] = arcade.Button{Move: games.Move(strconv.Itoa(i)), Label: phrase.Int(i)}
	}
	return slices.Collect(slices.Chunk(buttons, columns))
}

func picker(values ...string) []arcade.Picker {
	return []arcade.Picker{{Name: text(1), Values: values}}
}

func TestAViewPastDiscordsLimitsIsRefused(t *testing.T) {
	type V = *arcade.View
	for _, c := range []struct {
		cause string
		spoil func(V)
	}{
		{"too many buttons: 6 rows", func(v V) { v.Buttons = grid(6, 1) }},
		{"too many buttons: 6 in row 1", func(v V) { v.Buttons = grid(1, 6) }},
		{"too many buttons: 6 rows", func(v V) { v.Buttons, v.Pickers = grid(5, 1), picker("a") }},
		{"row 2 has no buttons", func(v V) { v.Buttons = append(v.Buttons, nil) }},
		{`two buttons have the move "0"`, func(v V) { v.Buttons[0][1].Move = "0" }},
		{"a Label or an Emoji", func(v V) { v.Buttons[0][0].Label = phrase.Literal(" ") }},
		{"Label has 81", func(v V) { v.Buttons[0][0].Label = text(81) }},
		{"not one emoji", func(v V) { v.Buttons[0][0].Emoji = "X" }},
		{"not one emoji", func(v V) { v.Buttons[0][0].Emoji = "🐸🐸" }},
		{"not one emoji", func(v V) { v.Buttons[0][0].Emoji = "\u2b05" }},
		{"no Emphasis 3", func(v V) { v.Buttons[0][0].Emphasis = 3 }},
		{"1 to 63 characters", func(v V) { v.Buttons[0][0].Move = "" }},
		{"1 to 63 characters", func(v V) { v.Buttons[0][0].Move = games.Move(strings.Repeat("x", 64)) }},
		{"on one line", func(v V) { v.Buttons[0][0].Move = "a\nb" }},
		{"0 values", func(v V) { v.Pickers = picker() }},
		{"21 values", func(v V) { v.Pickers = picker(strings.Split("abcdefghijklmnopqrstu", "")...) }},
		{"twice", func(v V) { v.Pickers = picker("a", "a") }},
		{"comma", func(v V) { v.Pickers = picker("a,b") }},
		{"Name has 81", func(v V) { v.Pickers = picker("a"); v.Pickers[0].Name = text(81) }},
		{`given no "score"`, func(v V) { v.Note = book.Say("score") }},
		{`the key "lost"`, func(v V) { v.Sides = []phrase.Phrase{book.Say("lost")} }},
		{"3×3, with 0 cells", func(v V) { v.Scene = &render.Scene{Width: 3, Height: 3} }},
		{"text and scene take", func(v V) { v.Scene = new(render.NewScene(40, 40, nil)) }},
		{"text and scene take 1501", func(v V) { v.Note = text(1500) }},
		{"text and scene take 1601", func(v V) { v.Note = phrase.Literal(strings.Repeat("*", 800)) }},
	} {
		view := arcade.View{Title: text(1), Buttons: grid(1, 2)}
		c.spoil(&view)
		public, private := defineCountdown(), defineCountdown()
		public.View = showing(view)
		private.SeatView = func(_ games.State, seat games.Seat) arcade.View { return []arcade.View{{}, view}[seat] }
		wantRefusal(t, arcade.List{public}, "the view:", c.cause)
		wantRefusal(t, arcade.List{private}, "the view of seat 1:", c.cause)
	}
}

func TestAViewMayReachEveryLimit(t *testing.T) {
	view := arcade.View{Title: text(40), Note: text(1400), Buttons: grid(5, 5)}
	view.Buttons[0][0] = arcade.Button{Move: games.Move(strings.Repeat("x", 63)), Label: text(80)}
	for i, emoji := range []string{"⬅️", "👨‍🏫", "1️⃣", "🇳🇿", "⭐"} {
		view.Buttons[1][i].Emoji = emoji
	}
	game := defineCountdown()
	game.View = showing(view)
	if err := (arcade.List{game}).Check(); err != nil {
		t.Fatal(err)
	}
	game.SeatView = func(games.State, games.Seat) arcade.View { return view }
	wantRefusal(t, arcade.List{game}, "the view:", "with room for 4")
}

// allAtOnce is a state in which every seat is to move.
type allAtOnce struct{ games.State }

func (allAtOnce) Moves(games.Seat) []games.Move { return []games.Move{"1"} }

func TestPickersAreRefusedWhereTheHostCannotKeepAPick(t *testing.T) {
	view := arcade.View{Title: phrase.Literal("Bid"), Pickers: []arcade.Picker{{Name: phrase.Literal("Coins"), Values: []string{"1"}}}}
	public, private := defineCountdown(), defineCountdown()
	private.SeatView = func(games.State, games.Seat) arcade.View { return view }
	wantRefusal(t, arcade.List{private}, "the view of seat 0:", "cannot have Pickers")

	public.View = showing(view)
	if err := public.CheckViews(allAtOnce{}, 1); err != nil {
		t.Errorf("with one seat to move: %v", err)
	}
	if err := public.CheckViews(allAtOnce{}, 2); err == nil || !strings.Contains(err.Error(), "several seats") {
		t.Errorf("with two seats to move: got %v, want a refusal", err)
	}
}
