// Package definition gives the rock-paper-scissors duel to the host.
package definition

import (
	"embed"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed en.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// Game is the definition.
var Game = &arcade.Definition{
	Name:        "rps-duel",
	Summary:     book.Say("summary"),
	HowToPlay:   book.Say("how-to-play"),
	Seats:       arcade.Seats{Min: 2, Max: 2},
	Revision:    1,
	ReplayDraws: true,
	New:         func(setup arcade.Setup) (games.Game, error) { return rps.Game{Moves: setup.Moves}, nil },
	View:        arcade.Typed(rpsView),
	Opponent: &arcade.Opponent{
		Levels:       []string{"learning"},
		DefaultLevel: "learning",
		BestOf:       21,
		Instant:      true,
		Move:         throw,
		Remark:       remark,
	},
}

func rpsView(state rps.State) arcade.View {
	view := arcade.View{Title: book.Say("title")}
	if first, second, revealed := state.Picks(); revealed {
		view.Sides = []phrase.Phrase{phrase.Literal(first), phrase.Literal(second)}
	} else {
		view.Sides = make([]phrase.Phrase, 2)
		for seat := range view.Sides {
			view.Sides[seat] = phrase.Literal("🤔")
			if state.Picked(games.Seat(seat)) {
				view.Sides[seat] = phrase.Literal("✅")
			}
		}
	}
	var buttons []arcade.Button
	for _, name := range state.Game().Moves {
		buttons = append(buttons, arcade.Button{Move: games.Move(name), Label: phrase.Literal(name)})
	}
	view.Buttons = slices.Collect(slices.Chunk(buttons, 5))
	return view
}
