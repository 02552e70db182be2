// Package games is the contract that every clubcade game meets.
//
// A game is a seed and a list of moves. Its rules are pure: no clock, no I/O
// and no chance but the seed's. Discord, the terminal and replays therefore all
// run the same code, and a stored game is rebuilt by playing its moves again.
package games

import "fmt"

// Seat is a player's place in a game, counted from 0.
type Seat int

// The seats of a two-player game. A solo game has only First, and a larger one counts on from 2.
const (
	First Seat = iota
	Second
)

// Other returns the opposite seat in a two-player game.
func (s Seat) Other() Seat { return 1 - s }

// Move is a move in the game's own notation, such as "2,3" or "rock".
type Move string

// Turn is one move by one seat.
type Turn struct {
	Seat Seat
	Move Move
}

// Game is a game with its options chosen. The options are the exported fields
// of the implementing struct, so that they can be stored as JSON.
type Game interface {
	// Seats is the number of players: from 1 to 100.
	Seats() int
	// Start returns the opening state, or a Refusal if the options are unplayable.
	Start(seed uint64) (State, error)
}

// State is a position. It is a value: no method changes it.
type State interface {
	// Moves lists what seat may play now. It is empty when seat has to wait
	// and when the game is over.
	Moves(seat Seat) []Move
	// Play returns the state after a move, or a Refusal if it is not legal.
	Play(seat Seat, move Move) (State, error)
	// Outcome says whether the game is over, and how it ended.
	Outcome() Outcome
}

// Outcome is how a game stands. The zero value is a game still in play.
type Outcome struct {
	Over bool
	// Won is false for a draw, and for a solo game that was lost.
	Won bool
	// Winner means something only if Won.
	Winner Seat
	// Score is the points so far in a game that counts them.
	Score int
}

// Win is the outcome of a game that seat has won.
func Win(seat Seat) Outcome { return Outcome{Over: true, Won: true, Winner: seat} }

// Draw is the outcome of a game that ended with no winner.
func Draw() Outcome { return Outcome{Over: true} }

// Replay rebuilds the state that follows from a seed and a list of turns.
func Replay(game Game, seed uint64, turns []Turn) (State, error) {
	state, err := game.Start(seed)
	if err != nil {
		return nil, err
	}
	for i, turn := range turns {
		if state, err = state.Play(turn.Seat, turn.Move); err != nil {
			return nil, fmt.Errorf("move %d (%s): %w", i+1, turn.Move, err)
		}
	}
	return state, nil
}
