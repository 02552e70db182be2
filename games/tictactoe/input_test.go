package tictactoe

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/clubcade/clubcade/internal/typed"
)

var (
	spellings = []string{"2,13", "2 13", "(2, 13)", " ( 2 13 )\r\n", "2\t13", "2 , 13", "2\u00a013", "02,+13", "[2; 13]", "２，１３"}
	notSpaces = []string{"", "2", "2,", ",2", "2,,3", "1 2 3", "1,2,3", "1 2,3", "(2,3", "2,3)", "()", "a,b", "1.5,2", "99999999999999999999x,1"}
)

func TestParseSpace(t *testing.T) {
	for _, text := range spellings {
		if got, err := ParseSpace(text); got != (Space{2, 13}) || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range notSpaces {
		if got, err := ParseSpace(text); !errors.Is(err, errNotASpace) {
			t.Errorf("%q: got %v, %v, want a refusal", text, got, err)
		}
	}
}

func FuzzParseSpace(f *testing.F) {
	for _, text := range append(notSpaces, spellings...) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		space, err := ParseSpace(text)
		if err != nil {
			wantRefusal(t, err, "two whole numbers")
			return
		}
		if numbers := strings.FieldsFunc(typed.Plain(text), func(r rune) bool { return !unicode.IsDigit(r) }); len(numbers) != 2 {
			t.Errorf("%q is accepted with %d numbers", text, len(numbers))
		}
		if again, err := ParseSpace(string(space.Move())); again != space || err != nil {
			t.Errorf("%q is %v, but its move is %v, %v", text, space, again, err)
		}
	})
}

func TestAskSpaceServesAWholeGameFromOneReader(t *testing.T) {
	board := after(t, Game{}, "").Board()
	overlong := "3 3" + strings.Repeat(" ", 100_000) + "3\n"
	in := strings.NewReader("\uFEFF1 1\r\n\r\n\n1,1\nmiddle\n4 1\n" + overlong + "(2, 2)\n3,1")
	var out strings.Builder
	for _, want := range []Space{{1, 1}, {2, 2}, {3, 1}} {
		got, err := board.AskSpace(in, &out)
		if got != want || err != nil {
			t.Fatalf("got %v, %v, want %v", got, err, want)
		}
		must(t, board.SetSpace(got.X, got.Y, X))
	}
	for _, want := range []string{"is taken", "not a space", "off the board", "too long"} {
		if strings.Count(out.String(), want) != 1 {
			t.Errorf("want %q once in\n%s", want, &out)
		}
	}
	_, err := board.AskSpace(in, &out)
	wantRefusal(t, err, "input ended")
	if !errors.Is(err, io.EOF) {
		t.Errorf("%v is not io.EOF", err)
	}
}

func TestAskSpaceStopsWhenItCannotSucceed(t *testing.T) {
	board := after(t, Game{}, "").Board()
	broken := errors.New("broken")
	if _, err := board.AskSpace(iotest.ErrReader(broken), io.Discard); !errors.Is(err, broken) {
		t.Errorf("a broken reader: %v", err)
	}
	_, closed := io.Pipe()
	must(t, closed.Close())
	if _, err := board.AskSpace(strings.NewReader("1 1\n"), closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a broken writer: %v", err)
	}
	must(t, board.SetAll(O))
	_, err := board.AskSpace(strings.NewReader("1 1\n"), io.Discard)
	wantRefusal(t, err, "full")
}
