package terminal

import (
	"context"
	"fmt"
	"io"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
	"github.com/clubcade/clubcade/render"
)

// Mark is the letter that a seat plays.
func Mark(seat games.Seat) string { return [...]string{games.First: "X", games.Second: "O"}[seat] }

// PlayTicTacToe referees a game line by line. Two people share the one input.
func PlayTicTacToe(in io.Reader, out io.Writer, game tictactoe.Game, computer *Computer, style Style) error {
	state, err := game.Start(0)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s.%s Give a column and a row, such as 2,3.\n", style.text(title(game)), computer.sides())
	for {
		position := state.(tictactoe.State)
		_, err := fmt.Fprint(out, "\n", Report(position))
		if err != nil || position.Outcome().Over {
			return err
		}
		space, err := nextSpace(in, out, position, computer)
		if err != nil {
			return err
		}
		if state, err = position.Play(position.Next(), space.Move()); err != nil {
			return err
		}
	}
}

func nextSpace(in io.Reader, out io.Writer, position tictactoe.State, computer *Computer) (tictactoe.Space, error) {
	if computer.toMove(position) {
		space, err := computer.Choose(context.Background(), position) // Here Ctrl+C ends the process.
		if err == nil {
			_, err = fmt.Fprintln(out, computerPlayed(space))
		}
		return space, err
	}
	space, err := position.Board().AskSpace(in, out)
	if err != nil {
		fmt.Fprintln(out) // to end the prompt's line
	}
	return space, err
}

func title(game tictactoe.Game) string {
	return fmt.Sprintf("Tic-tac-toe %d×%d, %d in a row", game.Width, game.Height, game.Win)
}

// Report is the board and its status, as plain lines.
func Report(position tictactoe.State) string {
	return render.ASCII(definition.TicTacToeScene(position)) + "\n" + Status(position) + "\n"
}

// Status says who is to move or how the game ended.
func Status(position tictactoe.State) string {
	switch outcome := position.Outcome(); {
	case outcome.Won:
		return Mark(outcome.Winner) + " wins!"
	case outcome.Over:
		return "It is a draw."
	default:
		return Mark(position.Next()) + " to move."
	}
}
