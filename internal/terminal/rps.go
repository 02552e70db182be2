package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
)

const (
	errNoMove   games.Refusal = "The input ended before a move was chosen. Give a move's name or number."
	errLongLine games.Refusal = "That line is too long to be a move. Give a move's name or number."
)

var verdicts = [...]string{rps.Win: "You win!", rps.Lose: "You lose.", rps.Draw: "It is a draw."}

// AskRPS lists the moves, and asks until a line names one. It returns that move's index.
func AskRPS(in io.Reader, out io.Writer, moves rps.List) (int, error) {
	const prompt = "Your move: "
	fmt.Fprint(out, moves.Numbered(), "\n", prompt)
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		pick, refusal := moves.Find(lines.Text())
		if refusal == nil {
			return pick, nil
		}
		if strings.TrimSpace(lines.Text()) != "" {
			fmt.Fprintln(out, refusal)
		}
		fmt.Fprint(out, prompt)
	}
	fmt.Fprintln(out)
	switch err := lines.Err(); {
	case err == nil:
		return 0, errNoMove
	case errors.Is(err, bufio.ErrTooLong):
		return 0, errLongLine
	default:
		return 0, fmt.Errorf("read a move: %w", err)
	}
}

// PlayRPS throws the move at index pick against a random one, and says how it went.
func PlayRPS(out io.Writer, moves rps.List, pick int, chance *rand.Rand) error {
	reply := moves.Random(chance)
	_, err := fmt.Fprintf(out, "You picked %s. The computer picked %s. %s\n",
		moves[pick], moves[reply], verdicts[rps.Compare(pick, reply)])
	return err
}
