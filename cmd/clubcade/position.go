package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/terminal"
	"github.com/clubcade/clubcade/internal/typed"
)

// unfinishedPosition plays a typed list of moves. Its errors name the move at fault.
func unfinishedPosition(game tictactoe.Game, list string) (tictactoe.State, error) {
	state, err := game.Start(0)
	if err != nil {
		return tictactoe.State{}, err
	}
	position, moves := state.(tictactoe.State), splitMoves(list)
	for i, move := range moves {
		if state, err = position.Play(position.Next(), move); err != nil {
			return position, fmt.Errorf("move %d (%.20q): %w", i+1, move, err)
		}
		position = state.(tictactoe.State)
	}
	if position.Outcome().Over {
		return position, fmt.Errorf("move %d (%.20q) ends the game (%s), so leave it out to analyze the position before",
			len(moves), moves[len(moves)-1], strings.TrimRight(terminal.Status(position), ".!"))
	}
	return position, nil
}

// semicolonPair is a move only in a list that has no other kind: "1 1;2 2" is not 1;2.
var semicolonPair = regexp.MustCompile(`(\d+) *; *(\d+)`)

// splitMoves pairs up the numbers in "1,1 2,2", "(1, 1), (2, 2)", "1 1; 2 2" or "1;1 2;2".
// It never pairs across a bracket or a semicolon, nor splits a written "x,y",
// so a missing number spoils its own move instead of shifting all the rest.
func splitMoves(list string) []games.Move {
	list = typed.Plain(strings.ReplaceAll(list, "\n", "()")) // A line's end parts moves as brackets do.
	if !strings.ContainsFunc(semicolonPair.ReplaceAllString(list, ""), unicode.IsDigit) {
		list = semicolonPair.ReplaceAllString(list, "$1,$2")
	}
	var moves []games.Move
	pairUp := func(numbers []string) {
		for pair := range slices.Chunk(numbers, 2) {
			moves = append(moves, games.Move(strings.Join(pair, ",")))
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
