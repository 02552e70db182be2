package tictactoe

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/games"
)

const errNotASpace games.Refusal = "That is not a space. Give two whole numbers, x from the left and then y from the top, such as 2,3."

// Space is a place on a board.
type Space struct{ X, Y int }

// Move returns the space in the game's notation, "x,y".
func (s Space) Move() games.Move { return games.Move(strconv.Itoa(s.X) + "," + strconv.Itoa(s.Y)) }

// ParseSpace reads "x y", "x,y" or "(x, y)", with any spacing. Anything else
// gets a [games.Refusal]. Whether the space is on a board is for the board to say.
func ParseSpace(text string) (Space, error) {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = strings.TrimSpace(text[1 : len(text)-1])
	}
	left, right, found := strings.Cut(text, ",")
	if !found {
		gap := strings.IndexFunc(text, unicode.IsSpace)
		if gap < 0 {
			return Space{}, errNotASpace
		}
		left, right = text[:gap], text[gap:]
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
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return n, strings.Trim(text[1:], "0123456789") == ""
	}
	return n, err == nil
}
