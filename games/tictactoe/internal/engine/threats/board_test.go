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
		"....*....": one,
		"x*....":    two,
		"..x.*...":  openTwo,
		"xx*...":    three,
		".xx*.":     three,
		"..x.*.x..": three,
		".xx*..":    openThree,
		".x.x*.":    openThree,
		"xxx*.":     four,
		".xx.*x.":   four,
		".xxx*.":    openFour,
		"x.x*x.x":   openFour,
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

func TestUpdatesAgreeWithAFreshBoardAndTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	same := func(a, b *board) bool {
		return a.hash == b.hash && a.patterns == b.patterns && a.value == b.value && a.threats == b.threats
	}
	for range 60 {
		game := tictactoe.Game{Width: 3 + random.IntN(17), Height: 3 + random.IntN(17)}
		game.Win = 3 + random.IntN(min(6, max(game.Width, game.Height)-2))
		state := randomPosition(random, game, game.Width*game.Height/2)
		b := newBoard(state)
		for c := range b.empty.all {
			wins := after(state, c.space().Move()).WinningLine() != nil
			if got := b.rated[c][b.mover].threat == winning; got != wins {
				t.Fatalf("%v wins: got %v on %+v:\n%v", c.space(), got, game, state.Board())
			}
		}
		c := b.empty.first()
		token := b.play(c)
		if !same(b, newBoard(after(state, c.space().Move()))) {
			t.Fatalf("playing %v went wrong on %+v:\n%v", c.space(), game, state.Board())
		}
		b.undo(c, token)
		if !same(b, newBoard(state)) {
			t.Fatalf("undoing %v went wrong on %+v:\n%v", c.space(), game, state.Board())
		}
	}
}
