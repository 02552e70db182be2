package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// boardFlags choose a tic-tac-toe board.
type boardFlags struct {
	Width  cells `placeholder:"N" help:"Columns, from 3 to 19. Default: the height, or 3."`
	Height cells `placeholder:"N" help:"Rows, from 3 to 19. Default: the width, or 3."`
	Win    cells `placeholder:"N" help:"Marks in a row needed. Default: 3 to 5, by size."`
}

func (f boardFlags) game() (tictactoe.Game, error) {
	return tictactoe.New(int(f.Width), int(f.Height), int(f.Win))
}

// cells is a length on the board. A plain int flag would read 010 as octal,
// and take 0 for the default.
type cells int

func (c *cells) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || n == 0 {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, tictactoe.MinSize, tictactoe.MaxSize)
	}
	*c = cells(n)
	return nil
}
