package catalog

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/habits"
)

var rpsDuel = &Kind{
	Name:        "rps-duel",
	Summary:     "Challenge someone to rock-paper-scissors, with secret picks",
	Revision:    1,
	ReplayDraws: true,
	New:         func(setup Setup) (games.Game, error) { return rps.Game{Moves: setup.RPSMoves}, nil },
	Decode:      decode[rps.Game],
	View:        viewOf(rpsView),
	Computer: &Computer{
		Levels:       []string{"learning"},
		DefaultLevel: "learning",
		BestOf:       21,
		Instant:      true,
		Move: func(_ context.Context, p Position) (games.Move, error) {
			moves, rounds := finishedThrows(p)
			return games.Move(moves[habits.Pick(len(moves), rounds, p.Seed)]), nil
		},
		Remark: func(p Position) string { return habits.Explain(finishedThrows(p)) },
	},
}

// finishedThrows leaves out a round in which only one side has picked.
func finishedThrows(p Position) (rps.List, []habits.Round) {
	moves := p.State.(rps.State).Game().Moves
	rounds := make([]habits.Round, len(p.Turns)/2)
	for i, turn := range p.Turns[:2*len(rounds)] {
		pick, _ := moves.Find(string(turn.Move)) // It has been played, so it is in the list.
		if turn.Seat == p.Seat {
			rounds[i/2].Computer = pick
		} else {
			rounds[i/2].Member = pick
		}
	}
	return moves, rounds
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
