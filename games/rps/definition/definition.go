// Package definition gives the rock-paper-scissors duel to the host.
package definition

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/habits"
	"github.com/clubcade/clubcade/phrase"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:        "rps-duel",
	Summary:     phrase.Literal("Challenge someone to rock-paper-scissors, with secret picks"),
	HowToPlay:   phrase.Literal("Both pick in secret. Equal picks are thrown again."),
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
		Move: func(_ context.Context, p arcade.Position) (games.Move, error) {
			moves, rounds := finishedThrows(p)
			return games.Move(moves[habits.Pick(len(moves), rounds, p.Seed)]), nil
		},
		Remark: func(p arcade.Position) phrase.Phrase { return phrase.Literal(habits.Explain(finishedThrows(p))) },
	},
}

// finishedThrows leaves out a round in which only one side has picked.
func finishedThrows(p arcade.Position) (rps.List, []habits.Round) {
	moves := p.State.(rps.State).Game().Moves
	rounds := make([]habits.Round, len(p.Past)/2)
	for i, turn := range p.Past[:2*len(rounds)] {
		pick, _ := moves.Find(string(turn.Move)) // It has been played, so it is in the list.
		if turn.Own {
			rounds[i/2].Computer = pick
		} else {
			rounds[i/2].Member = pick
		}
	}
	return moves, rounds
}

func rpsView(state rps.State) arcade.View {
	view := arcade.View{Title: phrase.Literal("Rock-paper-scissors")}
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
