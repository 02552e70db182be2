package main

import (
	"embed"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

// book holds everything that the game says.
var book = phrase.MustLoad(sentences)

// Nim is all that the arcade needs to know. The /nim command, challenges,
// clocks, ratings, tournaments and replays come from it.
var Nim = &arcade.Definition{
	Name:      "nim",
	Summary:   book.Say("summary"),
	HowToPlay: book.Say("howToPlay"),
	Rules:     book.Say("rules"),
	Key:       []arcade.Meaning{{Sprite: stick, Text: book.Say("key.stick")}, {Sprite: gap, Text: book.Say("key.gap")}},
	Seats:     arcade.Seats{Min: 2, Max: 2},
	Options:   []arcade.Option{{Name: "sticks", Help: book.Say("option.sticks"), Min: 5, Max: 24, Default: 15}},
	New: func(setup arcade.Setup) (games.Game, error) {
		return Game{Sticks: setup.Options["sticks"]}, nil
	},
	View: arcade.Typed(view),
	Opponent: &arcade.Opponent{
		Levels:       []string{"easy", "medium", "best"},
		DefaultLevel: "medium",
		Instant:      true,
		Move:         computerMove,
	},
}
