package rps

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

const (
	minMoves      = 2
	maxMoves      = 25 // as many buttons as fit on a chat message
	maxNameLength = 32
)

var (
	number = regexp.MustCompile(`^[+-]?[0-9]+(\.[0-9]*)?$`)
	// Screen readers and searches rely on these words meaning that a game has a winner.
	resultWord = regexp.MustCompile(`(?i)\b(wins|won)\b`)
)

// List is the names of a game's moves. Their order sets the rules: see [Compare].
type List []string

// Classic returns rock, paper and scissors.
func Classic() List { return List{"rock", "paper", "scissors"} }

// ParseList reads names separated by commas, and ignores stray spaces, commas, quotes and
// invisible characters. It returns a [games.Refusal] unless there are 2 to 25 names that
// differ in more than case. A name is at most 32 printable characters, is not
// a number, and does not hold the word "wins" or "won".
func ParseList(text string) (List, error) {
	var list List
	for given := range strings.SplitSeq(text, ",") {
		given = typed.Unquote(given)
		name := typed.Name(given)
		if name == "" {
			continue
		}
		place := phrase.Number("place", len(list)+1)
		if err := cmp.Or(checkName(name, place), checkCharacters(given, place), checkNotNumber(typed.Plain(name), place)); err != nil {
			return nil, err
		}
		if list = append(list, name); len(list) > maxMoves {
			break
		}
	}
	if err := list.check(); err != nil {
		return nil, err
	}
	return list, nil
}

// check is asked of stored games too, so it must never come to refuse more than it does.
func (l List) check() error {
	switch {
	case len(l) < minMoves:
		return book.RefuseInEnglish("list.too-short", phrase.Number("limit", minMoves))
	case len(l) > maxMoves:
		return book.RefuseInEnglish("list.too-long", phrase.Number("limit", maxMoves))
	}
	for i, name := range l {
		if err := checkName(name, phrase.Number("place", i+1)); err != nil {
			return err
		}
		if earlier := l[:i].index(name); earlier >= 0 {
			return book.RefuseInEnglish("list.twice", phrase.Number("first", earlier+1), phrase.Number("second", i+1), phrase.Text("name", strconv.Quote(l[earlier])))
		}
	}
	return nil
}

// checkName refuses a name that no move may have, and says its place in the list.
func checkName(name string, place phrase.Arg) error {
	switch tidied := tidy(name); {
	case tidied == "":
		return book.RefuseInEnglish("name.blank", place)
	case utf8.RuneCountInString(tidied) > maxNameLength:
		return book.RefuseInEnglish("name.too-long", place, phrase.Number("limit", maxNameLength))
	case resultWord.MatchString(tidied):
		return book.RefuseInEnglish("name.reserved", place)
	}
	return cmp.Or(checkCharacters(name, place), checkNotNumber(tidy(name), place))
}

func checkCharacters(name string, place phrase.Arg) error {
	if !utf8.ValidString(name) {
		return book.RefuseInEnglish("name.not-text", place)
	}
	if strings.ContainsFunc(name, typed.IsControl) {
		return book.RefuseInEnglish("name.control", place)
	}
	return nil
}

func checkNotNumber(name string, place phrase.Arg) error {
	if number.MatchString(name) {
		return book.RefuseInEnglish("name.number", place)
	}
	return nil
}

// tidy evens out spacing, and how accents are encoded. It keeps invisible
// characters, which are all that tell some stored games' moves apart.
func tidy(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

func (l List) index(name string) int {
	name = tidy(name)
	return slices.IndexFunc(l, func(listed string) bool { return strings.EqualFold(tidy(listed), name) })
}

// Balanced reports whether every move beats as many moves as it loses to,
// which takes an odd number of them.
func (l List) Balanced() bool { return len(l)%2 == 1 }

// Find returns the index, from 0, of the move that a player means: its name in
// any case, or its number in [List.Numbered]. If there is none, the
// [games.Refusal] lists the moves.
func (l List) Find(text string) (int, error) {
	for _, name := range []string{text, typed.Name(text)} {
		if i := l.index(name); i >= 0 {
			return i, nil
		}
	}
	if n, err := typed.Int(text); err == nil && 1 <= n && n <= len(l) {
		return n - 1, nil
	}
	return 0, book.RefuseInEnglish("no-such-move", phrase.Text("moves", l.Numbered()))
}

// Numbered lists the moves one to a line, counted from 1.
func (l List) Numbered() string {
	lines := make([]string, len(l))
	for i, name := range l {
		lines[i] = fmt.Sprintf("%d. %s", i+1, name)
	}
	return strings.Join(lines, "\n")
}

// Random returns the index of a move. Every move is as likely as any other.
func (l List) Random(chance *rand.Rand) int { return chance.IntN(len(l)) }
