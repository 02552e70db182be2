package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/render"
)

// Position is a state of a turn-based game, with what it takes to put it into words.
type Position struct {
	State      games.State
	definition *arcade.Definition
	seats      int
}

// Opening is the position before any move.
func Opening(definition *arcade.Definition, game games.Game, seed uint64) (Position, error) {
	state, err := game.Start(seed)
	return Position{State: state, definition: definition, seats: game.Seats()}, err
}

// movers lists the seats that may move now.
func (p Position) movers() (seats []games.Seat) {
	for seat := range games.Seat(p.seats) {
		if len(p.State.Moves(seat)) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Next is the first seat that may move. It means nothing once the game is over.
func (p Position) Next() games.Seat {
	if seats := p.movers(); len(seats) > 0 {
		return seats[0]
	}
	return games.First
}

// Name is what a seat is called.
func (p Position) Name(seat games.Seat) string {
	if names := p.definition.Terminal.SeatNames; int(seat) < len(names) {
		return names[seat].String()
	}
	return fmt.Sprintf("Player %d", seat+1)
}

// Status says who is to move or how the game ended.
func (p Position) Status() string { return p.status(p.Next()) }

func (p Position) status(next games.Seat) string {
	switch outcome := p.State.Outcome(); {
	case p.seats == 1:
		return soloStatus(outcome)
	case outcome.Won:
		return p.Name(outcome.Winner) + " wins!"
	case outcome.Over:
		return "It is a draw."
	default:
		return p.Name(next) + " to move."
	}
}

func soloStatus(outcome games.Outcome) string {
	switch {
	case outcome.Won:
		return fmt.Sprintf("You win! Score %d.", outcome.Score)
	case outcome.Over:
		return fmt.Sprintf("Game over. Score %d.", outcome.Score)
	default:
		return fmt.Sprintf("Score %d.", outcome.Score)
	}
}

// Report is what everyone may see of the position, and its status, as plain lines.
func (p Position) Report() string { return p.report(p.Status(), p.definition.View(p.State)) }

func (p Position) report(status string, views ...arcade.View) string {
	var lines []string
	for _, view := range views {
		if view.Scene != nil {
			lines = append(lines, render.ASCII(*view.Scene))
		}
		lines = append(lines, p.captions(view)...)
	}
	return strings.Join(append(lines, status, ""), "\n")
}

// captions are the lines that go with a view's scene.
func (p Position) captions(view arcade.View) []string {
	if p.definition.Terminal.SceneOnly {
		return nil
	}
	var sides []string
	for seat := range games.Seat(p.seats) {
		if side := view.Side(seat); !side.IsZero() {
			sides = append(sides, p.Name(seat)+": "+side.String())
		}
	}
	return slices.DeleteFunc([]string{strings.Join(sides, " · "), view.Note.String()}, func(line string) bool { return line == "" })
}
