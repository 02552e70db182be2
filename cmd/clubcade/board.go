package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/typed"
)

// boardFlags choose a tic-tac-toe board.
type boardFlags struct {
	width, height, win cells
}

func (f *boardFlags) addTo(flags *pflag.FlagSet) {
	flags.Var(&f.width, "width", "Columns, from 3 to 19. Default: the height, or 3.")
	flags.Var(&f.height, "height", "Rows, from 3 to 19. Default: the width, or 3.")
	flags.Var(&f.win, "win", "Marks in a row needed. Default: 3 to 5, by size.")
}

func (f *boardFlags) game() (tictactoe.Game, error) {
	return tictactoe.New(int(f.width), int(f.height), int(f.win))
}

// cells is a length on the board. A plain int flag would read 010 as octal,
// and take 0 for the default.
type cells int

func (c *cells) Type() string   { return "N" }
func (c *cells) String() string { return strconv.Itoa(int(*c)) }

func (c *cells) Set(text string) error {
	n, err := typed.Int(text)
	if err != nil || n == 0 {
		return fmt.Errorf("%q is not a whole number from %d to %d", text, tictactoe.MinSize, tictactoe.MaxSize)
	}
	*c = cells(n)
	return nil
}
