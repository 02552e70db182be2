package gomocup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// position is the board as the protocol sees it: two sets of stones, which may
// arrive and be taken back in any order. Its methods return changed copies, so
// a command that is refused changes nothing.
type position struct {
	game          tictactoe.Game
	own, opponent []tictactoe.Space
}

// emptyPosition reads a board's size, "width,height".
func emptyPosition(size string) (position, error) {
	sides, err := tictactoe.ParseSpace(size)
	if err != nil || min(sides.X, sides.Y) < WinLength || max(sides.X, sides.Y) > tictactoe.MaxSize {
		return position{}, fmt.Errorf("each side must be a whole number from %d to %d", WinLength, tictactoe.MaxSize)
	}
	return position{game: tictactoe.Game{Width: sides.X, Height: sides.Y, Win: WinLength}}, nil
}

func (p position) cleared() position { return position{game: p.game} }

// with adds a stone for owner, [OwnStone] or [OpponentStone].
func (p position) with(move, owner string) (position, error) {
	space, err := ParseMove(move)
	switch {
	case err != nil:
		return p, err
	case space.X < 1 || space.X > p.game.Width || space.Y < 1 || space.Y > p.game.Height:
		return p, fmt.Errorf("%s is off the board, which runs from 0,0 to %d,%d", move, p.game.Width-1, p.game.Height-1)
	case p.holds(space):
		return p, fmt.Errorf("%s is already taken", move)
	case owner == OwnStone:
		p.own = append(slices.Clip(p.own), space)
	default:
		p.opponent = append(slices.Clip(p.opponent), space)
	}
	return p, nil
}

// withListed adds the stone on a line that follows BOARD.
func (p position) withListed(line string) (position, error) {
	if fields := strings.Split(line, ","); len(fields) == 3 {
		if owner := strings.TrimSpace(fields[2]); owner == OwnStone || owner == OpponentStone {
			return p.with(fields[0]+","+fields[1], owner)
		}
	}
	return p, fmt.Errorf("%q is not a stone: give x,y,1 for the engine's or x,y,2 for the opponent's", line)
}

func (p position) without(move string) (position, error) {
	space, err := ParseMove(move)
	if err != nil {
		return p, err
	}
	if !p.holds(space) {
		return p, fmt.Errorf("%s has no stone to take back", move)
	}
	taken := func(stone tictactoe.Space) bool { return stone == space }
	p.own = slices.DeleteFunc(slices.Clone(p.own), taken)
	p.opponent = slices.DeleteFunc(slices.Clone(p.opponent), taken)
	return p, nil
}

func (p position) holds(space tictactoe.Space) bool {
	return slices.Contains(p.own, space) || slices.Contains(p.opponent, space)
}

// state plays the stones in turns, so that the engine is left to move.
func (p position) state() (tictactoe.State, error) {
	var sides [2][]tictactoe.Space
	switch len(p.opponent) - len(p.own) {
	case 0:
		sides[0], sides[1] = p.own, p.opponent
	case 1:
		sides[0], sides[1] = p.opponent, p.own
	default:
		return tictactoe.State{}, fmt.Errorf("it cannot be the engine's turn when its stones number %d and the opponent's %d", len(p.own), len(p.opponent))
	}
	start, err := p.game.Start(0)
	if err != nil {
		return tictactoe.State{}, err
	}
	state := start.(tictactoe.State)
	for i := range len(p.own) + len(p.opponent) {
		stone := sides[i%2][i/2]
		next, err := state.Play(state.Next(), stone.Move())
		if err != nil {
			return state, err
		}
		if state = next.(tictactoe.State); state.WinningLine() != nil {
			return state, fmt.Errorf("the game is over: %s makes five in a row", FormatMove(stone))
		}
	}
	if state.Outcome().Over {
		return state, errors.New("the game is over: the board is full")
	}
	return state, nil
}
