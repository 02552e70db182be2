package threats

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games/tictactoe"
)

func TestShapes(t *testing.T) {
	// The new mark goes on the star, and five in a row win.
	for text, want := range map[string]shape{
		"xx*x":      dead,
		"..*..":     one,
		"....*....": roomyOne,
		"x*....":    two,
		".x*...":    openTwo,
		"..x.*...":  wideTwo,
		"...x*...":  freeTwo,
		"xx*...":    three,
		".xx*.":     three,
		"..x.*.x..": three,
		"x..x*..x":  roomyThree,
		".x.x*.":    openThree,
		"..xx*..":   wideThree,
		"xxx*.":     four,
		".xx.*x.":   four,
		".xxx*.":    openFour,
		"xx*xx":     five,
		"xxx*xx":    five,
	} {
		var marks uint32
		for i, symbol := range text {
			if symbol == 'x' {
				marks |= 1 << i
			}
		}
		if got := new(shapeCache).at(marks, ^uint32(0)<<len(text), strings.Index(text, "*"), 5); got != want {
			t.Errorf("%s has shape %d, want %d", text, got, want)
		}
	}
}

// boardOf plays marks on a new board.
func boardOf(game tictactoe.Game, marks []tictactoe.Space) *board {
	b := newBoard(game)
	for _, space := range marks {
		b.play(cellOf(space))
	}
	return b
}

func TestUpdatesAgreeWithAFreshBoardAndTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	same := func(a, b *board) bool {
		return a.hash == b.hash && a.spots == b.spots && a.lines == b.lines && a.threats == b.threats &&
			a.evaluate(theJudgement()) == b.evaluate(theJudgement())
	}
	for range 30 {
		game := tictactoe.Game{Width: 3 + random.IntN(17), Height: 3 + random.IntN(17)}
		game.Win = 3 + random.IntN(min(6, max(game.Width, game.Height)-2))
		state := randomPosition(random, game, game.Width*game.Height/2)
		marks := marksOf(state)
		b := boardOf(game, marks)
		for c := range b.empty.all {
			wins := after(state, c.space().Move()).WinningLine() != nil
			if got := b.threats[b.mover][winning].holds(c); got != wins {
				t.Fatalf("%v wins: got %v on %+v:\n%v", c.space(), got, game, state.Board())
			}
		}
		c := b.empty.first()
		b.play(c)
		b.evaluate(theJudgement())
		b.undo()
		// The same marks, with each player's in the opposite order.
		for i, j := 0, len(marks)&^1-2; i < j; i, j = i+2, j-2 {
			marks[i], marks[i+1], marks[j], marks[j+1] = marks[j], marks[j+1], marks[i], marks[i+1]
		}
		if !same(b, boardOf(game, marks)) {
			t.Fatalf("the way to a position left a trace on %+v:\n%v", game, state.Board())
		}
	}
}
