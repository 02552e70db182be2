package definition

import (
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// largestButtonGrid is the most that a chat message has room for, each way.
const largestButtonGrid = 5

// sceneOf draws a position, with its last move and winning line marked.
func sceneOf(state tictactoe.State) render.Scene {
	game := state.Game()
	scene := render.NewScene(game.Width, game.Height, marks[tictactoe.Empty])
	scene.Numbered = true
	for y := 1; y <= game.Height; y++ {
		for x := 1; x <= game.Width; x++ {
			scene.At(x, y).Sprite = marks[state.At(tictactoe.Space{X: x, Y: y})]
		}
	}
	if last, ok := state.Last(); ok {
		scene.At(last.X, last.Y).Emphasis = render.Latest
	}
	for _, space := range state.WinningLine() {
		scene.At(space.X, space.Y).Emphasis = render.Winning
	}
	return scene
}

func viewOf(state tictactoe.State) arcade.View {
	game, scene := state.Game(), sceneOf(state)
	view := arcade.View{
		Title: sayBoard("title", game),
		Sides: []phrase.Phrase{arcade.Symbol(marks[tictactoe.X], render.Plain), arcade.Symbol(marks[tictactoe.O], render.Plain)},
		Scene: &scene,
	}
	if last, ok := state.Last(); ok {
		view.Note = book.Say("lastMove", phrase.Number("x", last.X), phrase.Number("y", last.Y))
	}
	if game.Width <= largestButtonGrid && game.Height <= largestButtonGrid {
		view.Buttons, view.ButtonsShowScene = cellButtons(scene), true
	} else {
		view.Pickers = []arcade.Picker{{Name: book.Say("picker.column"), Values: countTo(game.Width)}, {Name: book.Say("picker.row"), Values: countTo(game.Height)}}
	}
	return view
}

func cellButtons(scene render.Scene) [][]arcade.Button {
	rows := make([][]arcade.Button, scene.Height)
	for y := range rows {
		rows[y] = make([]arcade.Button, scene.Width)
		for x := range rows[y] {
			cell, move := scene.At(x+1, y+1), tictactoe.Space{X: x + 1, Y: y + 1}.Move()
			if cell.Sprite == marks[tictactoe.Empty] {
				// Numbered as on a phone's keypad, which gives a screen reader something to say.
				rows[y][x] = arcade.Button{Move: move, Label: phrase.Int(y*scene.Width + x + 1)}
			} else {
				rows[y][x] = arcade.Button{
					Move: move, Emoji: cell.Sprite.Emoji.For(cell.Emphasis), Icon: cell.Sprite.Icons.For(cell.Emphasis),
					Emphasis: cell.Emphasis, Disabled: true,
				}
			}
		}
	}
	return rows
}

func countTo(last int) []string {
	numbers := make([]string, last)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}
