package arcade

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/clubcade/clubcade/games"
)

// checkOpenings starts the usual game for the fewest and the most players, and
// a real-time game at a terminal's beat as well.
func (d *Definition) checkOpenings() error {
	usual := d.UsualSetup()
	if err := d.checkOpening(usual); err != nil {
		return fmt.Errorf("with the usual setup: %w", err)
	}
	if full := usual; d.Seats.Max > d.Seats.Min {
		full.Players = d.Seats.Max
		if err := d.checkOpening(full); err != nil {
			return fmt.Errorf("with %d players: %w", full.Players, err)
		}
	}
	if fast := usual; d.RealTime != nil {
		fast.Beat = TerminalBeat
		if err := d.checkOpening(fast); err != nil {
			return fmt.Errorf("with a beat of %v: %w", fast.Beat, err)
		}
	}
	return nil
}

func (d *Definition) checkOpening(setup Setup) (err error) {
	step := "New"
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s panics: %v", step, cause)
		}
	}()
	game, err := d.New(setup)
	if err != nil {
		return fmt.Errorf("its New fails: %w", err)
	}
	if err := d.checkGame(game, setup); err != nil {
		return err
	}
	step = "Start"
	opening, err := game.Start(0)
	if err != nil {
		return fmt.Errorf("its Start fails: %w", err)
	}
	step = "a view of the opening"
	return d.CheckViews(opening, setup.Players)
}

func (d *Definition) checkGame(game games.Game, setup Setup) error {
	if game == nil {
		return errors.New("its New returns no game")
	}
	if game.Seats() != setup.Players {
		return fmt.Errorf("the game's Seats() is %d, but Setup.Players is %d", game.Seats(), setup.Players)
	}
	if timed, ok := game.(games.RealTime); d.RealTime != nil && (!ok || timed.Beat() != setup.Beat) {
		return errors.New("a game with RealTime needs a Beat() that returns Setup.Beat")
	}
	options, err := json.Marshal(game)
	if err != nil {
		return fmt.Errorf("the options do not survive JSON: %w", err)
	}
	stored, err := d.Decode(options)
	if err != nil {
		return fmt.Errorf("the options do not survive JSON: %w", err)
	}
	if !reflect.DeepEqual(stored, game) {
		return fmt.Errorf("the options do not survive JSON: %s gives %#v, not %#v", options, stored, game)
	}
	return nil
}
