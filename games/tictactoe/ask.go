package tictactoe

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/clubcade/clubcade/games"
)

// maxLine is the most bytes of a typed line that are held in memory.
const maxLine = 1024

const (
	errLongLine  games.Refusal = "That line is too long to be a space. Give two whole numbers, such as 2,3."
	errBoardFull games.Refusal = "The board is full. Start a new game."
)

// AskSpace prompts on out and reads lines from in until one names an empty
// space, which it returns unmarked. It explains each bad line and asks again.
// If the input ends first, the error matches [io.EOF] under [errors.Is].
//
// It never reads past the line that it accepts, so one reader can serve a whole game.
func (b *Board) AskSpace(in io.Reader, out io.Writer) (Space, error) {
	if b.full() {
		return Space{}, errBoardFull
	}
	for {
		if _, err := fmt.Fprintf(out, "Your move (x 1-%d, y 1-%d): ", b.Width(), b.Height()); err != nil {
			return Space{}, fmt.Errorf("ask for a space: %w", err)
		}
		text, err := readLine(in)
		if err != nil {
			return Space{}, err
		}
		space, refusal := b.grid.parseFree(strings.TrimPrefix(text, "\uFEFF")) // Notepad's byte-order mark
		switch {
		case len(text) > maxLine:
			refusal = errLongLine
		case strings.TrimSpace(text) == "":
			continue
		case refusal == nil:
			return space, nil
		}
		if _, err := fmt.Fprintln(out, refusal); err != nil {
			return Space{}, fmt.Errorf("ask for a space: %w", err)
		}
	}
}

func (b *Board) full() bool {
	for space := range b.grid.spaces() {
		if b.At(space) == Empty {
			return false
		}
	}
	return true
}

// readLine consumes one line, and returns enough of it to tell if it passes
// maxLine. It reads byte by byte because a buffer would swallow the lines after.
func readLine(in io.Reader) (string, error) {
	var text []byte
	next := make([]byte, 1)
	for {
		_, err := io.ReadFull(in, next)
		switch {
		case errors.Is(err, io.EOF) && len(text) == 0:
			return "", endOfInput{}
		case errors.Is(err, io.EOF), err == nil && next[0] == '\n':
			return string(text), nil
		case err != nil:
			return "", fmt.Errorf("read a space: %w", err)
		case len(text) <= maxLine:
			text = append(text, next[0])
		}
	}
}

// endOfInput is a refusal to a person and io.EOF to a program.
type endOfInput struct{}

const errNoMoreInput games.Refusal = "The input ended before a space was chosen. Give one move on each line, such as 2,3."

func (endOfInput) Error() string   { return errNoMoreInput.Error() }
func (endOfInput) Unwrap() []error { return []error{errNoMoreInput, io.EOF} }
