// Package definition gives four in a row to the host.
package definition

import (
	"context"
	"embed"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/games/connect4/internal/solver"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

func init() {
	phrase.Translate(connect4.ErrNoSuchColumn, book.Say("notAColumn"))
	phrase.Translate(connect4.ErrColumnFull, book.Say("columnFull"))
}

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "connect4",
	Summary:   book.Say("summary"),
	HowToPlay: book.Say("howToPlay"),
	Rules:     book.Say("rules"),
	Key:       key,
	Icons:     look.AllIcons(sprites[:]...),
	Seats:     arcade.Seats{Min: 2, Max: 2},
	New:       func(arcade.Setup) (games.Game, error) { return connect4.Game{}, nil },
	View:      arcade.Typed(view),
	Revision:  1,
	ParseMove: parseMove,
	Opponent: &arcade.Opponent{
		Levels:       []string{solver.Easy, solver.Medium, solver.Hard, solver.Best},
		DefaultLevel: solver.Medium,
		Expert:       solver.Best,
		Move: func(ctx context.Context, p arcade.Position) (games.Move, error) {
			return solver.Choose(ctx, p.State.(connect4.State), p.Level, p.Seed+uint64(len(p.Past)))
		},
	},
	Analyst: &arcade.Analyst{Evaluate: evaluate, Review: review},
	Terminal: arcade.Terminal{
		Summary:   book.Say("terminal.summary"),
		SeatNames: []phrase.Phrase{book.Say("red"), book.Say("yellow")},
		SceneOnly: true,
	},
}

// parseMove reads a column in any script's digits.
func parseMove(_ games.State, text string) (games.Move, error) {
	column, err := typed.Int(text)
	if err != nil || column < 1 || column > connect4.Width {
		return "", book.Refuse("notAColumn")
	}
	return connect4.Drop(column), nil
}
