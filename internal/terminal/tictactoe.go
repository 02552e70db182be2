package terminal

import (
	"fmt"
	"io"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/render"
)

var marks = [...]string{games.First: "X", games.Second: "O"}

// PlayTicTacToe referees two players who share one input, until the game is over.
func PlayTicTacToe(in io.Reader, out io.Writer, game tictactoe.Game) error {
	state, err := game.Start(0)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Tic-tac-toe %d×%d, %d in a row. Give a column and a row, such as 2,3.\n", game.Width, game.Height, game.Win)
	for {
		position := state.(tictactoe.State)
		_, err := fmt.Fprintf(out, "\n%s\n%s\n", render.ASCII(catalog.TicTacToeScene(position)), status(position))
		if err != nil || position.Outcome().Over {
			return err
		}
		space, err := position.Board().AskSpace(in, out)
		if err != nil {
			fmt.Fprintln(out) // to end the prompt's line
			return err
		}
		if state, err = position.Play(position.Next(), space.Move()); err != nil {
			return err
		}
	}
}

func status(position tictactoe.State) string {
	switch outcome := position.Outcome(); {
	case outcome.Won:
		return marks[outcome.Winner] + " wins!"
	case outcome.Over:
		return "It is a draw."
	default:
		return marks[position.Next()] + " to move."
	}
}
