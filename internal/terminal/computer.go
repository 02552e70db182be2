package terminal

import (
	"context"
	"fmt"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// Computer takes one seat at tic-tac-toe. A nil Computer leaves both to people.
type Computer struct {
	Seat games.Seat
	// Choose may be slow, but returns soon after ctx is cancelled.
	Choose func(ctx context.Context, position tictactoe.State) (tictactoe.Space, error)
}

func (c *Computer) toMove(position tictactoe.State) bool {
	return c != nil && !position.Outcome().Over && position.Next() == c.Seat
}

// sides says who has which mark, after a space, if the computer has one.
func (c *Computer) sides() string {
	if c == nil {
		return ""
	}
	return fmt.Sprintf(" You are %s and the computer is %s.", Mark(c.Seat.Other()), Mark(c.Seat))
}

func computerPlayed(space tictactoe.Space) string {
	return fmt.Sprintf("The computer played %s.", space.Move())
}
