package catalog

import (
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
)

var rpsDuel = &Kind{
	Name:        "rps-duel",
	Summary:     "Challenge someone to rock-paper-scissors, with secret picks",
	Revision:    1,
	ReplayDraws: true,
	New:         func(setup Setup) (games.Game, error) { return rps.Game{Moves: setup.RPSMoves}, nil },
	Decode:      decode[rps.Game],
	View:        viewOf(rpsView),
}

func rpsView(state rps.State) View {
	view := View{Title: "Rock-paper-scissors"}
	if first, second, revealed := state.Picks(); revealed {
		view.Sides = [2]string{first, second}
	} else {
		for seat := range view.Sides {
			view.Sides[seat] = "🤔"
			if state.Picked(games.Seat(seat)) {
				view.Sides[seat] = "✅"
			}
		}
	}
	var buttons []Button
	for _, name := range state.Game().Moves {
		buttons = append(buttons, Button{Move: games.Move(name), Label: name})
	}
	view.Buttons = slices.Collect(slices.Chunk(buttons, largestButtonGrid))
	return view
}
