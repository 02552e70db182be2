// Package connect4 plays four in a row, on seven columns of six.
//
// A move is a column, "1" to "7" from the left. The disc falls to the lowest
// free space. Four in any direction win, and a full board is a draw.
package connect4

import (
	"strconv"

	"github.com/clubcade/clubcade/games"
)

// The size of the board.
const (
	Width  = 7
	Height = 6
)

// The moves that [State.Play] refuses, apart from those that every game does.
const (
	ErrNoSuchColumn games.Refusal = "That is not a column. Give one number from 1 to 7."
	ErrColumnFull   games.Refusal = "That column is full. Choose one that has room."
)

// Game is four in a row. It has no options.
type Game struct{}

// Seats is 2. [games.First] plays [Red] and moves first.
func (Game) Seats() int { return 2 }

// Start returns the empty board as a [State]. Nothing is left to chance, so the seed is unused.
func (Game) Start(uint64) (games.State, error) { return State{}, nil }

// Disc is what a space holds.
type Disc uint8

// The first player's discs are red, and the second's yellow.
const (
	Empty Disc = iota
	Red
	Yellow
)

// DiscOf is the disc that a seat plays.
func DiscOf(seat games.Seat) Disc { return Red + Disc(seat) }

// Space is a place on the board. X counts from the left and Y from the top, both from 1.
type Space struct{ X, Y int }

func (s Space) onBoard() bool { return 1 <= s.X && s.X <= Width && 1 <= s.Y && s.Y <= Height }

// Drop is the move that drops a disc into a column.
func Drop(column int) games.Move { return games.Move(strconv.Itoa(column)) }

func columnOf(move games.Move) (int, error) {
	for column := 1; column <= Width; column++ {
		if move == Drop(column) {
			return column, nil
		}
	}
	return 0, ErrNoSuchColumn
}
