// Package definition gives tic-tac-toe to the host.
package definition

import (
	"context"
	"embed"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "tictactoe",
	Summary:   book.Say("summary"),
	HowToPlay: book.Say("howToPlay"),
	Rules:     book.Say("rules"),
	Key:       key,
	Icons:     look.AllIcons(marks[:]...),
	Analyst:   &arcade.Analyst{Evaluate: evaluate, Review: review},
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
	View:     arcade.Typed(viewOf),
	Variants: []arcade.Variant{gomoku},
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
		Levels:       engine.Levels,
		DefaultLevel: engine.Medium,
		Expert:       engine.Best,
		Move: func(ctx context.Context, p arcade.Position) (games.Move, error) {
			return engine.Choose(ctx, p.State.(tictactoe.State), p.Level, p.Seed+uint64(len(p.Past)))
		},
	},
}

// sayBoard is a sentence about a board's size and win length.
func sayBoard(key string, game tictactoe.Game) phrase.Phrase {
	return book.Say(key, phrase.Number("width", game.Width), phrase.Number("height", game.Height), phrase.Number("win", game.Win))
}
