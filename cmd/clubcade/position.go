package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/terminal"
	"github.com/clubcade/clubcade/internal/typed"
)

// unfinishedPosition plays a typed list of moves. Its errors name the move at fault.
func unfinishedPosition(match terminal.Match, list string) (terminal.Position, error) {
	position, err := terminal.Opening(match.Definition, match.Game, 0)
	if err != nil {
		return position, err
	}
	moves, inPairs := splitWords(list), terminal.ArePairs(position.State.Moves(position.Next()))
	if inPairs {
		moves = splitPairs(list)
	}
	for i := 0; i < len(moves); i++ {
		next, err := playTyped(position, moves[i])
		if err != nil && !inPairs && digitRun.MatchString(moves[i]) {
			moves = slices.Replace(moves, i, i+1, strings.Split(moves[i], "")...)
			next, err = playTyped(position, moves[i])
		}
		if err != nil {
			return position, fmt.Errorf("move %d (%.20q): %w", i+1, moves[i], err)
		}
		position.State = next
	}
	if len(moves) > 0 && position.State.Outcome().Over {
		return position, fmt.Errorf("move %d (%.20q) ends the game (%s), so leave it out to analyze the position before",
			len(moves), moves[len(moves)-1], strings.TrimRight(position.Status(), ".!"))
	}
	return position, nil
}

func playTyped(position terminal.Position, text string) (games.State, error) {
	move, err := position.Read(position.Next(), text)
	if err != nil {
		return nil, err
	}
	return position.State.Play(position.Next(), move)
}

// digitRun is a move for each digit, unless the whole of it is a legal move.
var digitRun = regexp.MustCompile(`^\d\d+$`)

// splitWords finds the moves in "4 4 5", "4,4,5" or "(4; 4; 5)".
func splitWords(list string) []string {
	return strings.FieldsFunc(typed.Plain(list), func(r rune) bool { return r == ' ' || r == ',' || endsGroup(r) })
}

// semicolonPair is a move only in a list that has no other form: "1 1;2 2" is not 1;2.
var semicolonPair = regexp.MustCompile(`(\d+) *; *(\d+)`)

// splitPairs pairs up the numbers in "1,1 2,2", "(1, 1), (2, 2)", "1 1; 2 2" or "1;1 2;2".
// It never pairs across a bracket or a semicolon, nor splits a written "x,y",
// so a missing number spoils its own move instead of shifting all the rest.
func splitPairs(list string) []string {
	list = typed.Plain(strings.ReplaceAll(list, "\n", "()")) // A line's end parts moves as brackets do.
	if !strings.ContainsFunc(semicolonPair.ReplaceAllString(list, ""), unicode.IsDigit) {
		list = semicolonPair.ReplaceAllString(list, "$1,$2")
	}
	var moves []string
	pairUp := func(numbers []string) {
		for pair := range slices.Chunk(numbers, 2) {
			moves = append(moves, strings.Join(pair, ","))
		}
	}
	for group := range strings.FieldsFuncSeq(list, endsGroup) {
		var loose []string
		for word := range strings.FieldsSeq(group) {
			numbers := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
			if len(numbers) > 1 {
				pairUp(loose)
				pairUp(numbers)
				loose = nil
			} else {
				loose = append(loose, numbers...)
			}
		}
		pairUp(loose)
	}
	return moves
}

// endsGroup includes quotes, which some shells pass on and some editors curl.
func endsGroup(r rune) bool {
	return strings.ContainsRune(";"+typed.Openers+typed.Closers, r) || unicode.Is(unicode.Quotation_Mark, r)
}
