package tictactoe

import (
	"errors"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
)

const errNotASpace games.Refusal = "That is not a space. Give two whole numbers, x from the left and then y from the top, such as 2,3."

// Space is a place on a board.
type Space struct{ X, Y int }

// Move returns the space in the game's notation, "x,y".
func (s Space) Move() games.Move { return games.Move(strconv.Itoa(s.X) + "," + strconv.Itoa(s.Y)) }

// ParseSpace reads "x y", "x,y" or "x;y", with any spacing, brackets or script's digits.
// Anything else gets a [games.Refusal]. Whether the space is on a board is for the board to say.
func ParseSpace(text string) (Space, error) {
	left, right, count := typed.Pair(text)
	if count != 2 {
		return Space{}, errNotASpace
	}
	x, okX := coordinate(left)
	y, okY := coordinate(right)
	if !okX || !okY {
		return Space{}, errNotASpace
	}
	return Space{x, y}, nil
}

// coordinate reads a whole number. One too large for an int becomes the
// largest int, so that it is refused like any other that is off the board.
func coordinate(text string) (int, bool) {
	text = strings.TrimSpace(text)
	n, err := typed.Int(text)
	if errors.Is(err, strconv.ErrRange) {
		return n, strings.Trim(text[1:], "0123456789") == ""
	}
	return n, err == nil
}
