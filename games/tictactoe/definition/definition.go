// Package definition gives tic-tac-toe to the host.
package definition

import (
	"context"
	"embed"
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

//go:embed en.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "tictactoe",
	Summary:   book.Say("summary"),
	HowToPlay: book.Say("howToPlay"),
	Analyst:   &arcade.Analyst{Evaluate: evaluateTicTacToe, Review: reviewTicTacToe},
	Decisive:  decisiveBoard,
	Seats:     arcade.Seats{Min: 2, Max: 2},
	Revision:  1,
	Options: []arcade.Option{
		{Name: "width", Help: book.Say("option.width"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
		{Name: "height", Help: book.Say("option.height"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
		{Name: "win", Help: book.Say("option.win"), Min: tictactoe.MinSize, Max: tictactoe.MaxSize},
	},
	New: func(setup arcade.Setup) (games.Game, error) {
		return tictactoe.New(setup.Options["width"], setup.Options["height"], setup.Options["win"])
	},
	View: arcade.Typed(ticTacToeView),
	ParseMove: func(_ games.State, typed string) (games.Move, error) {
		space, err := tictactoe.ParseSpace(typed)
		return space.Move(), err
	},
	Terminal: arcade.Terminal{
		Summary:    book.Say("terminal.summary"),
		OptionHelp: []phrase.Phrase{book.Say("terminal.width"), book.Say("terminal.height"), book.Say("terminal.win")},
		SeatNames:  []phrase.Phrase{phrase.Literal("X"), phrase.Literal("O")},
		SceneOnly:  true,
	},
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

// sayBoard is a sentence about a board's size and win length.
func sayBoard(key string, game tictactoe.Game) phrase.Phrase {
	return book.Say(key, phrase.Number("width", game.Width), phrase.Number("height", game.Height), phrase.Number("win", game.Win))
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
		Title: sayBoard("title", game),
		Sides: []phrase.Phrase{phrase.Literal(marks[tictactoe.X].Emoji.Plain), phrase.Literal(marks[tictactoe.O].Emoji.Plain)},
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
