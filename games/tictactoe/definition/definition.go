// Package definition gives tic-tac-toe to the host.
package definition

import (
	"context"
	"fmt"
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "tictactoe",
	Summary:   phrase.Literal("Challenge someone to tic-tac-toe, on a board up to 19×19"),
	HowToPlay: phrase.Literal("Take turns to mark a cell, and be first to make a line."),
	Analyst:   &arcade.Analyst{Evaluate: evaluateTicTacToe, Review: reviewTicTacToe},
	Decisive:  decisiveBoard,
	Seats:     arcade.Seats{Min: 2, Max: 2},
	Revision:  1,
	Options: []arcade.Option{
		{Name: "width", Help: phrase.Literal("Columns (default 3)"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
		{Name: "height", Help: phrase.Literal("Rows (default: as many as columns)"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
		{Name: "win", Help: phrase.Literal("Marks in a row needed (default 3 to 5, by size)"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
	},
	New: func(setup arcade.Setup) (games.Game, error) {
		return tictactoe.New(setup.Options["width"], setup.Options["height"], setup.Options["win"])
	},
	View: arcade.Typed(ticTacToeView),
	Opponent: &arcade.Opponent{
		Levels:       []string{string(engine.Easy), string(engine.Medium), string(engine.Hard), string(engine.Best)},
		DefaultLevel: string(engine.Medium),
		Expert:       string(engine.Best),
		BestOf:       1,
		Move: func(ctx context.Context, p arcade.Position) (games.Move, error) {
			space, err := engine.Choose(ctx, p.State.(tictactoe.State), engine.Level(p.Level), p.Seed+uint64(len(p.Past)))
			return space.Move(), err
		},
	},
}

// largestButtonGrid is the most that a chat message has room for, each way.
const largestButtonGrid = 5

var marks = [...]*render.Sprite{
	tictactoe.Empty: {
		Emoji: render.Glyphs{Plain: "⬜"},
		ASCII: render.Glyphs{Plain: "."},
	},
	tictactoe.X: {
		Emoji: render.Glyphs{Plain: "❌", Latest: "❎", Winning: "⭐"},
		ASCII: render.Glyphs{Plain: "X", Latest: "x", Winning: "#"},
		Shape: render.Cross,
		Color: look.RGB(0xd93b30),
	},
	tictactoe.O: {
		Emoji: render.Glyphs{Plain: "⭕", Latest: "🅾️", Winning: "⭐"},
		ASCII: render.Glyphs{Plain: "O", Latest: "o", Winning: "#"},
		Shape: render.Ring,
		Color: look.RGB(0x1c64c8),
	},
}

// TicTacToeScene draws a position, with its last move and winning line marked.
func TicTacToeScene(state tictactoe.State) render.Scene {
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

func ticTacToeView(state tictactoe.State) arcade.View {
	game, scene := state.Game(), TicTacToeScene(state)
	view := arcade.View{
		Title: phrase.Literal(fmt.Sprintf("Tic-tac-toe %d×%d, %d in a row", game.Width, game.Height, game.Win)),
		Sides: []phrase.Phrase{phrase.Literal(marks[tictactoe.X].Emoji.Plain), phrase.Literal(marks[tictactoe.O].Emoji.Plain)},
		Scene: &scene,
	}
	if last, ok := state.Last(); ok {
		view.Note = phrase.Literal(fmt.Sprintf("Last move: x %d, y %d", last.X, last.Y))
	}
	if game.Width <= largestButtonGrid && game.Height <= largestButtonGrid {
		view.Buttons, view.ButtonsShowScene = cellButtons(scene), true
	} else {
		view.Pickers = []arcade.Picker{{Name: phrase.Literal("Column (x)"), Values: countTo(game.Width)}, {Name: phrase.Literal("Row (y)"), Values: countTo(game.Height)}}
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
				// The coordinates give a screen reader something to say.
				rows[y][x] = arcade.Button{Move: move, Label: phrase.Literal(string(move))}
			} else {
				rows[y][x] = arcade.Button{Move: move, Emoji: cell.Sprite.Emoji.For(cell.Emphasis), Emphasis: cell.Emphasis, Disabled: true}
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
