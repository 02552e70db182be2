package terminal

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// Match is a turn-based game, and who plays it.
type Match struct {
	Definition *arcade.Definition
	Game       games.Game
	// Computer is nil if people take every seat.
	Computer *Computer
}

// Computer is the game's opponent, in one of its two seats.
type Computer struct {
	Seat  games.Seat
	Level string
}

// round is a match's game in play.
type round struct {
	Position
	computer *Computer
	seed     uint64
	past     []arcade.PastMove
}

func (m Match) newRound() (round, error) {
	seed := rand.Uint64()
	position, err := Opening(m.Definition, m.Game, seed)
	return round{Position: position, computer: m.Computer, seed: seed}, err
}

func (r round) over() bool { return r.State.Outcome().Over }

// turn is the seat to move. Where both may, the person goes first, since the
// computer's move is announced.
func (r round) turn() games.Seat {
	if r.computer != nil && len(r.State.Moves(r.computer.Seat.Other())) > 0 {
		return r.computer.Seat.Other()
	}
	return r.Next()
}

func (r round) computerToMove() bool {
	return r.computer != nil && !r.over() && r.turn() == r.computer.Seat
}

// play makes a move for the seat whose turn it is.
func (r *round) play(move games.Move) error {
	state, err := r.State.Play(r.turn(), move)
	if err == nil {
		r.State, r.past = state, append(r.past, arcade.PastMove{Move: move, Own: r.computerToMove()})
	}
	return err
}

// views are the public view and, if the game has one, that of the person at the
// keyboard. The last one has their buttons.
func (r round) views() []arcade.View {
	views := []arcade.View{r.definition.View(r.State)}
	switch {
	case r.definition.SeatView == nil || r.over():
		return views
	case r.computer != nil:
		return append(views, r.definition.SeatView(r.State, r.computer.Seat.Other()))
	default:
		return append(views, r.definition.SeatView(r.State, r.turn()))
	}
}

func (r round) title() string { return r.definition.View(r.State).Title.String() }

func (r round) forComputer() arcade.Position {
	return arcade.Position{State: r.State, Seat: r.computer.Seat, Level: r.computer.Level, Seed: r.seed, Past: slices.Clip(r.past)}
}

// computerMove may be slow, but returns soon after ctx ends.
func (r round) computerMove(ctx context.Context) (games.Move, error) {
	return r.definition.Opponent.Move(ctx, r.forComputer())
}

// sides says who has which seat, after a space, if the computer has one.
func (r round) sides() string {
	if r.computer == nil {
		return ""
	}
	return fmt.Sprintf(" You are %s and the computer is %s.", r.Name(r.computer.Seat.Other()), r.Name(r.computer.Seat))
}
