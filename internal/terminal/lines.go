package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// maxLine is the most bytes of a typed line that are held in memory.
const maxLine = 1024

// PlayLines referees a game line by line. The people share the one input.
func (m Match) PlayLines(in io.Reader, out io.Writer, style Style) error {
	r, err := m.newRound()
	if err != nil {
		return err
	}
	lines := bufio.NewReaderSize(in, maxLine+len("\n"))
	fmt.Fprintf(out, "%s.%s %s\n", style.text(r.title()), r.sides(), style.text(r.question().help))
	for {
		_, err := fmt.Fprint(out, "\n", style.text(r.report(r.status(r.turn()), r.views()...)))
		switch {
		case err != nil || r.over():
			return err
		case r.computerToMove():
			err = r.announceComputer(out)
		default:
			err = r.ask(lines, out)
		}
		if err != nil {
			return err
		}
	}
}

func (r *round) announceComputer(out io.Writer) error {
	move, err := r.computerMove(context.Background()) // Here Ctrl+C ends the process.
	if err != nil {
		return err
	}
	fmt.Fprintln(out, computerPlayed(move))
	return r.play(move)
}

// ask prompts until a line holds a legal move, and plays it.
func (r *round) ask(lines *bufio.Reader, out io.Writer) error {
	question := r.question()
	for {
		if _, err := fmt.Fprintf(out, "Your move (%s): ", question.choices); err != nil {
			return err
		}
		text, tooLong, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF):
			fmt.Fprintln(out) // to end the prompt's line
			return question.noMoreInput
		case err != nil:
			return fmt.Errorf("read a move: %w", err)
		case tooLong:
			fmt.Fprintln(out, question.tooLong)
		case strings.TrimSpace(text) != "":
			move, refusal := r.Read(r.turn(), text)
			if refusal == nil {
				refusal = r.play(move)
			}
			if refusal == nil {
				return nil
			}
			fmt.Fprintln(out, refusal)
		}
	}
}

// readLine consumes one line, however long.
func readLine(lines *bufio.Reader) (text string, tooLong bool, err error) {
	line, tooLong, err := lines.ReadLine()
	text = string(line)
	for more := tooLong; more && err == nil; {
		_, more, err = lines.ReadLine()
	}
	return text, tooLong, err
}

// question is how a move is asked for.
type question struct {
	help, choices        string
	tooLong, noMoreInput games.Refusal
}

func (r round) question() question {
	views, moves := r.views(), r.State.Moves(r.turn())
	view := views[len(views)-1]
	if areCells(view, moves) {
		return question{
			help:        "Give a column and a row, such as 2,3.",
			choices:     fmt.Sprintf("x 1-%d, y 1-%d", view.Scene.Width, view.Scene.Height),
			tooLong:     "That line is too long to be a space. Give two whole numbers, such as 2,3.",
			noMoreInput: "The input ended before a space was chosen. Give one move on each line, such as 2,3.",
		}
	}
	return question{
		help:        r.definition.HowToPlay.String(),
		choices:     listMoves(moves, slices.Concat(view.Buttons...)),
		tooLong:     "That line is too long to be a move. Give one of those in the brackets.",
		noMoreInput: "The input ended before a move was chosen. Give one move on each line.",
	}
}

// listMoves says what to type for each move, with its button's label if that differs.
func listMoves(moves []games.Move, buttons []arcade.Button) string {
	const most = 25
	var list []string
	for _, move := range moves[:min(len(moves), most)] {
		entry := string(move)
		if i := slices.IndexFunc(buttons, func(b arcade.Button) bool { return b.Move == move }); i >= 0 {
			if label := buttons[i].Label.String(); label != "" && !strings.EqualFold(label, entry) {
				entry += " = " + label
			}
		}
		list = append(list, entry)
	}
	if len(moves) > most {
		list = append(list, "and more")
	}
	return strings.Join(list, "; ")
}
