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
	if err != nil || min(sides.X, sides.Y) < WinLength || max(sides.X, sides.Y) > MaxSize {
		return position{}, fmt.Errorf("each side must be a whole number from %d to %d", WinLength, MaxSize)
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

// inTurns orders the stones so that the engine is left to move.
func (p position) inTurns() (stones []tictactoe.Space, err error) {
	var sides [2][]tictactoe.Space
	switch len(p.opponent) - len(p.own) {
	case 0:
		sides[0], sides[1] = p.own, p.opponent
	case 1:
		sides[0], sides[1] = p.opponent, p.own
	default:
		return nil, fmt.Errorf("it cannot be the engine's turn when its stones number %d and the opponent's %d", len(p.own), len(p.opponent))
	}
	for i := range len(p.own) + len(p.opponent) {
		stone := sides[i%2][i/2]
		if makesFive(stone, sides[i%2][:i/2]) {
			return nil, fmt.Errorf("the game is over: %s makes five in a row", FormatMove(stone))
		}
		stones = append(stones, stone)
	}
	if len(stones) == p.game.Width*p.game.Height {
		return nil, errors.New("the game is over: the board is full")
	}
	return stones, nil
}

// makesFive stands in for package tictactoe, whose boards stop short of [MaxSize].
func makesFive(stone tictactoe.Space, friends []tictactoe.Space) bool {
	run := func(dx, dy int) (length int) {
		for slices.Contains(friends, tictactoe.Space{X: stone.X + (length+1)*dx, Y: stone.Y + (length+1)*dy}) {
			length++
		}
		return length
	}
	return 1+max(run(1, 0)+run(-1, 0), run(0, 1)+run(0, -1), run(1, 1)+run(-1, -1), run(1, -1)+run(-1, 1)) >= WinLength
}
