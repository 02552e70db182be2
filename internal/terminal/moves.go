package terminal

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
)

// Read turns what a player typed into a move, which may yet be illegal.
func (p Position) Read(seat games.Seat, text string) (games.Move, error) {
	if p.State.Outcome().Over {
		return "", games.ErrOver
	}
	text = strings.TrimSpace(typed.Plain(text))
	legal := p.State.Moves(seat)
	if slices.Contains(legal, games.Move(text)) {
		return games.Move(text), nil
	}
	for _, move := range legal {
		if strings.EqualFold(typed.Plain(string(move)), text) {
			return move, nil
		}
	}
	if x, y, count := typed.Pair(text); count == 2 && isNumber(x) && isNumber(y) {
		text = strings.TrimSpace(x) + "," + strings.TrimSpace(y)
	}
	return p.definition.ReadMove(p.State, text)
}

func isNumber(text string) bool {
	_, err := typed.Int(text)
	return err == nil
}

var numberPair = regexp.MustCompile(`^\d+,\d+$`)

// ArePairs is true if there are moves, and each is two numbers, such as "2,3".
func ArePairs(moves []games.Move) bool {
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(move games.Move) bool { return !numberPair.MatchString(string(move)) })
}

// areCells is true if the moves are the cells of the view's scene. Buttons that
// add to the scene show that the numbers mean something else.
func areCells(view arcade.View, moves []games.Move) bool {
	return view.Scene != nil && (len(view.Buttons) == 0 || view.ButtonsShowScene) && ArePairs(moves)
}

// point is a cell of a scene or a button, counted from 1.
type point struct{ x, y int }

func (p point) move() games.Move { return games.Move(fmt.Sprintf("%d,%d", p.x, p.y)) }

func computerPlayed(move games.Move) string { return fmt.Sprintf("The computer played %s.", move) }
