package arcadetest

import (
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/render"
)

const (
	beatsPiloted = 30
	// turnsAsked is how many turns of each match a party's computer is asked about.
	turnsAsked = 100
)

// checkAutopilot gives every seat a pilot, and shows them all the same frame.
func checkAutopilot(definition *arcade.Definition, game games.Game) error {
	pilots := make([]arcade.Pilot, game.Seats())
	for seat := range pilots {
		pilots[seat] = definition.RealTime.Autopilot(games.Seat(seat))
	}
	state, err := game.Start(0)
	for beat := 0; err == nil && beat < beatsPiloted && !state.Outcome().Over; beat++ {
		view := definition.View(state)
		frame, _ := render.Emoji(*view.Scene)
		for seat, pilot := range pilots {
			move := pilot.See(frame + "\n" + view.Note.String())
			if state, err = state.Play(games.Seat(seat), move); err != nil {
				return fmt.Errorf("its move %q is refused: %w", move, err)
			}
		}
	}
	return err
}

// checkComputer asks for moves in place of some that were played.
func checkComputer(party arcade.Party, matches []match) error {
	for _, played := range matches {
		for i := 0; i < len(played.turns); i += 1 + len(played.turns)/turnsAsked {
			state, seat := played.states[i].Current().State, played.turns[i].Seat
			move := party.Computer(state, seat, uint64(i))
			if _, err := state.Play(seat, move); err != nil {
				return fmt.Errorf("its move %q for seat %d is refused: %w", move, seat, err)
			}
			if again := party.Computer(state, seat, uint64(i)); again != move {
				return fmt.Errorf("it chose %q and then %q: take chance only from the seed", move, again)
			}
		}
	}
	return nil
}
