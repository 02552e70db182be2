package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/internal/terminal"
)

type tictactoeCommand struct {
	Board          boardFlags `embed:""`
	Level          level      `placeholder:"LEVEL" help:"Play the computer: easy, medium, hard or best."`
	ComputerStarts bool       `help:"Let the computer play X. Default level: medium."`

	Flags styleFlags `embed:""`
}

func (c tictactoeCommand) Run(std console) error {
	game, err := c.Board.game()
	if err != nil {
		return err
	}
	if terminal.Interactive() {
		return terminal.PlayTicTacToeFullScreen(std.out, game, c.computer(), c.Flags.style())
	}
	return terminal.PlayTicTacToe(std.in, std.out, game, c.computer(), c.Flags.style())
}

// computer is nil in a game between two people.
func (c tictactoeCommand) computer() *terminal.Computer {
	if c.Level == "" && !c.ComputerStarts {
		return nil
	}
	seat := games.Second
	if c.ComputerStarts {
		seat = games.First
	}
	return &terminal.Computer{
		Seat: seat,
		Choose: func(ctx context.Context, position tictactoe.State) (tictactoe.Space, error) {
			return engine.Choose(ctx, position, cmp.Or(engine.Level(c.Level), engine.Medium), rand.Uint64())
		},
	}
}

// level is checked as the command line is read, so that a wrong one is a usage error.
type level engine.Level

func (l *level) UnmarshalText(text []byte) error {
	parsed, err := engine.ParseLevel(string(text))
	*l = level(parsed)
	return err
}
