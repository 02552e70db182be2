package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/internal/terminal"
)

func tictactoeCommand(std console) *cobra.Command {
	var flags tictactoeFlags
	command := &cobra.Command{
		Use:   "tictactoe",
		Short: "Play tic-tac-toe, at one keyboard or against the computer.",
		RunE:  func(*cobra.Command, []string) error { return runTictactoe(std, flags) },
	}
	flags.board.addTo(command.Flags())
	flags.look.addTo(command.Flags())
	command.Flags().Var(&flags.level, "level", "Play the computer: easy, medium, hard or best.")
	addToggle(command.Flags(), &flags.computerStarts, "computer-starts", "Let the computer play X. Default level: medium.")
	return command
}

type tictactoeFlags struct {
	board          boardFlags
	look           styleFlags
	level          level
	computerStarts bool
}

func runTictactoe(std console, flags tictactoeFlags) error {
	game, err := flags.board.game()
	if err != nil {
		return err
	}
	if terminal.Interactive() {
		return terminal.PlayTicTacToeFullScreen(std.out, game, flags.computer(), flags.look.style())
	}
	return terminal.PlayTicTacToe(std.in, std.out, game, flags.computer(), flags.look.style())
}

// computer is nil in a game between two people.
func (f tictactoeFlags) computer() *terminal.Computer {
	if f.level == "" && !f.computerStarts {
		return nil
	}
	seat := games.Second
	if f.computerStarts {
		seat = games.First
	}
	return &terminal.Computer{
		Seat: seat,
		Choose: func(ctx context.Context, position tictactoe.State) (tictactoe.Space, error) {
			return engine.Choose(ctx, position, cmp.Or(engine.Level(f.level), engine.Medium), rand.Uint64())
		},
	}
}

// level is checked as the command line is read, so that a wrong one is a usage error.
type level engine.Level

func (l *level) Type() string   { return "LEVEL" }
func (l *level) String() string { return string(*l) }

func (l *level) Set(text string) error {
	parsed, err := engine.ParseLevel(text)
	*l = level(parsed)
	return err
}
