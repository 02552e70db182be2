package main

import (
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// takes are the moves: take one stick, two or three.
var takes = []games.Move{"1", "2", "3"}

// Game is what was chosen before play. Its exported fields are saved with a match.
type Game struct {
	Sticks int `json:"sticks"`
}

// Seats is the number of players.
func (Game) Seats() int { return 2 }

// Start lays out the sticks. A game with dice or cards would shuffle them with the seed.
func (g Game) Start(_ uint64) (games.State, error) {
	return State{game: g, left: g.Sticks}, nil
}

// State is the table at one moment. It never changes: Play returns a new one.
type State struct {
	game  Game
	left  int
	taken int // by the last move
	next  games.Seat
}

// Moves lists what a seat may play now, which is nothing while it waits.
func (s State) Moves(seat games.Seat) []games.Move {
	if seat != s.next {
		return nil
	}
	return slices.Clone(takes[:min(len(takes), s.left)])
}

// Play takes some sticks. The player reads any error, so it says what to do instead.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	moves := s.Moves(seat)
	switch {
	case s.left == 0:
		return nil, games.ErrOver
	case seat != s.next:
		return nil, games.ErrNotYourTurn
	case !slices.Contains(moves, move):
		return nil, book.Refuse("badMove", phrase.Number("count", len(moves)))
	}
	// s is a copy, so changing it leaves the caller's state alone.
	s.taken = slices.Index(takes, move) + 1
	s.left -= s.taken
	s.next = seat.Other()
	return s, nil
}

// Outcome gives the game to whoever took the last stick.
func (s State) Outcome() games.Outcome {
	if s.left == 0 {
		return games.Win(s.next.Other())
	}
	return games.Outcome{}
}
