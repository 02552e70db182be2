package definition

import (
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Seven buttons do not fit in a row of five. Four and three keep both rows
// short enough for a phone.
const buttonsInRow = 4

func view(state connect4.State) arcade.View {
	view := arcade.View{
		Title:   book.Say("title"),
		Sides:   []phrase.Phrase{arcade.Symbol(sprites[connect4.Red], render.Plain), arcade.Symbol(sprites[connect4.Yellow], render.Plain)},
		Scene:   sceneOf(state),
		Buttons: columnButtons(state),
	}
	if last, ok := state.Last(); ok {
		view.Note = book.Say("lastMove", phrase.Number("column", last.X))
	}
	return view
}

func sceneOf(state connect4.State) *render.Scene {
	scene := render.NewScene(connect4.Width, connect4.Height, nil)
	scene.NumberedColumns = true
	for y := 1; y <= connect4.Height; y++ {
		for x := 1; x <= connect4.Width; x++ {
			scene.At(x, y).Sprite = sprites[state.At(connect4.Space{X: x, Y: y})]
		}
	}
	if last, ok := state.Last(); ok {
		scene.At(last.X, last.Y).Emphasis = render.Latest
	}
	for _, space := range state.WinningLine() {
		scene.At(space.X, space.Y).Emphasis = render.Winning
	}
	return &scene
}

func columnButtons(state connect4.State) [][]arcade.Button {
	legal := state.Moves(state.Next())
	var buttons []arcade.Button
	for column := 1; column <= connect4.Width; column++ {
		move := connect4.Drop(column)
		buttons = append(buttons, arcade.Button{Move: move, Label: phrase.Int(column), Disabled: !slices.Contains(legal, move)})
	}
	return slices.Collect(slices.Chunk(buttons, buttonsInRow))
}
