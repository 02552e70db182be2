package rps

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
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
		if fault := cmp.Or(nameFault(name), characterFault(given), numberFault(typed.Plain(name))); fault != "" {
			return nil, refuseName(len(list), fault)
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
		return refuse("The list needs at least %d moves. Separate them with commas, as in rock,paper,scissors.", minMoves)
	case len(l) > maxMoves:
		return refuse("The list has more than %d moves. Take some out.", maxMoves)
	}
	for i, name := range l {
		if fault := nameFault(name); fault != "" {
			return refuseName(i, fault)
		}
		if earlier := l[:i].index(name); earlier >= 0 {
			return refuse("Moves %d and %d in the list are both called %q. Rename one or take it out.", earlier+1, i+1, l[earlier])
		}
	}
	return nil
}

// nameFault says what is wrong with a name, or "" if nothing is.
func nameFault(name string) string {
	switch tidied := tidy(name); {
	case tidied == "":
		return "is blank"
	case utf8.RuneCountInString(tidied) > maxNameLength:
		return fmt.Sprintf("is longer than %d characters", maxNameLength)
	case resultWord.MatchString(tidied):
		return "holds a word that is kept for announcing results"
	}
	return cmp.Or(characterFault(name), numberFault(tidy(name)))
}

func characterFault(name string) string {
	if !utf8.ValidString(name) {
		return "is not UTF-8 text"
	}
	if strings.ContainsFunc(name, typed.IsControl) {
		return "holds a control character, such as a tab, a line break or a change of direction"
	}
	return ""
}

func numberFault(name string) string {
	if number.MatchString(name) {
		return "is a number, which would be mistaken for a place in the list"
	}
	return ""
}

func refuseName(index int, fault string) error {
	return refuse("Move %d in the list %s. Give it another name.", index+1, fault)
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
	return 0, refuse("That is not one of the moves. Give a name or a number from this list:\n%s", l.Numbered())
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

func refuse(format string, args ...any) error { return games.Refusal(fmt.Sprintf(format, args...)) }
