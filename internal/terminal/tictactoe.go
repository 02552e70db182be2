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
func PlayTicTacToe(in io.Reader, out io.Writer, game tictactoe.Game, style Style) error {
	state, err := game.Start(0)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s. Give a column and a row, such as 2,3.\n", style.text(title(game)))
	for {
		position := state.(tictactoe.State)
		_, err := fmt.Fprint(out, "\n", report(position))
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

func title(game tictactoe.Game) string {
	return fmt.Sprintf("Tic-tac-toe %d×%d, %d in a row", game.Width, game.Height, game.Win)
}

// report is the board and its status, as plain lines.
func report(position tictactoe.State) string {
	return render.ASCII(catalog.TicTacToeScene(position)) + "\n" + status(position) + "\n"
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
