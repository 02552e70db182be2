// Package gomocup speaks the pipe protocol of the Gomocup tournament, in which
// a manager sends an engine one command to a line. The game is freestyle
// gomoku: five or more in a row win. The protocol counts x and y from 0.
package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// WinLength is the number of stones in a row that it takes to win.
const WinLength = 5

// MaxSize is the side of the tournament's own board, and the longest that is taken.
const MaxSize = 20

// The last field of a line after BOARD says whose stone it is.
const (
	OwnStone      = "1"
	OpponentStone = "2"
)

// maxLine is how many bytes of a line are kept. The protocol allows the cut.
const maxLine = 256

// Lines yields the lines of in that are not blank, trimmed, and then any error
// but the end of input. A line may end with CR, LF or both.
func Lines(in io.Reader) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		reader := bufio.NewReader(in)
		var line []byte
		for {
			b, err := reader.ReadByte()
			if err != nil && !errors.Is(err, io.EOF) {
				yield("", err)
				return
			}
			if err == nil && b != '\r' && b != '\n' {
				if len(line) < maxLine {
					line = append(line, b)
				}
				continue
			}
			text := strings.TrimSpace(string(line))
			if text != "" && !yield(text, nil) || err != nil {
				return
			}
			line = line[:0]
		}
	}
}

// CutWord splits a line into its first word, in upper case, and the rest.
func CutWord(line string) (word, rest string) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return "", ""
	}
	return strings.ToUpper(words[0]), strings.Join(words[1:], " ")
}

// ParseMove reads "x,y", counted from 0.
func ParseMove(text string) (tictactoe.Space, error) {
	space, err := tictactoe.ParseSpace(text)
	if err != nil {
		return tictactoe.Space{}, fmt.Errorf("%q is not a move: give x,y counted from 0, such as 7,7", text)
	}
	return tictactoe.Space{X: space.X + 1, Y: space.Y + 1}, nil
}

// FormatMove writes a space as "x,y", counted from 0.
func FormatMove(space tictactoe.Space) string { return fmt.Sprintf("%d,%d", space.X-1, space.Y-1) }
